/**
 * Every colour of the green room, by role. rooms.ts has what differs in the others. The painters read their
 * brush's theme, and the build writes each role as a CSS variable: `feltEdge` is `--felt-edge`. All are opaque
 * and have six digits, as `faded` needs.
 */
export const THEME = {
  // The room
  feltLit: '#2f7650',
  felt: '#1e6244',
  feltDim: '#0f4030',
  feltEdge: '#051d17',
  rail: '#0a1f19',
  railFoot: '#071611',
  well: '#03140e',
  shadow: '#000000',
  highlight: '#ffffff',
  inlay: '#d9b96e',
  chalk: '#cfe3c8',
  text: '#eadfc2',
  textQuiet: '#c9d3b8',
  textLoud: '#fff1c9',
  focus: '#8fd3ff',
  cursor: '#fff7d8',

  // Cards
  card: '#fdfaf2',
  cardMiddle: '#f8f3e6',
  cardFoot: '#f3ecda',
  cardEdge: '#5a4a2a',
  cardShade: '#1a1408',
  cardShadow: '#00100a',
  frame: '#b8964c',
  suitBlack: '#17181c',
  suitRed: '#b71c24',
  // With four colours, two suits stay dark and two warm, and all four differ in greyscale.
  suitClubs: '#0f4478',
  suitDiamonds: '#d96c06',
  suitJumbo: '#000000',
  /** Multiplies a court figure. */
  courtLight: '#ffffff',
  courtGround: '#f6edd6',
  courtTrim: '#e6b345',
  courtRobe: '#35589c',
  courtLine: '#22345e',

  // The plate and other metalwork
  metalLight: '#e0c47e',
  metal: '#c5a152',
  metalDark: '#a9843c',
  metalGroove: '#5c4112',
  metalShine: '#fff4cf',
  engraving: '#2b1d07',
  screwLight: '#f3dfa4',
  screwDark: '#96732c',

  // Buttons on the table
  buttonTop: '#1a2c26',
  buttonFoot: '#0d1d18',
  litTop: '#3a3d22',
  litFoot: '#1b2616',
  litEdge: '#e6c070',
  litGlow: '#e6b345',
  litIcon: '#ffe09a',
  primaryTop: '#f0d894',
  primaryFoot: '#b8913f',

  // Outlines. `hint` is only for the hint and a legal destination.
  hint: '#f0c35c',
  hintGlow: '#ffc850',
  selected: '#e6f6ff',
  selectedGlow: '#bfe6ff',
  selectedWash: '#58b0f0',
  found: '#7fe3d0',
  foundGlow: '#2fd0b5',
  // Tints, which multiply a card's own colours.
  cardLit: '#c4fbe9',
  cardShaded: '#b4b8b2',
  cardFrozen: '#a2aeaa',
  cardNamed: '#ffc9c0',
  cardGoal: '#ffdf8e',
  /** The ring round a card that a screenshot has left in doubt. */
  doubt: '#1a66b8',
  fatal: '#ef8775',
  fatalGlow: '#e5503c',

  // The thread
  thread: '#f5c451',
  threadEdge: '#c9881a',
  threadCore: '#fff7d8',
  threadOnCard: '#dc9c22',
  threadGlow: '#ffb62e',
  threadDust: '#ffe7a6',
  spark: '#fff3c8',
  sparkEdge: '#e0a32e',
  sparkGlow: '#ffdc8a',

  // The analysis board and the coach's card
  panel: '#0d241d',
  panelFoot: '#081914',
  panelQuiet: '#a9b5a0',
  wins: '#94dd8c',
  loses: '#f08c78',
  losesBadge: '#c8402f',
  losesGround: '#4a181b',
  onlyMove: '#f0d58c',
  marked: '#8fb8e8',
  /** The first ghost of a race is `marked`. */
  secondGhost: '#f0a9a0',

  // The lamp
  lampOff: '#24332b',
  lampRim: '#10231a',
  winnable: '#7fd47a',
  winnableGlow: '#8fe08a',
  lost: '#e5705f',
  unknown: '#d9c58a',

  // The lobby's wall, and the pictures on it
  wall: '#341c10',
  wallFoot: '#1c0e07',
  wallText: '#fff1c9',
  wallNote: '#e0cfa5',
  woodLight: '#6b3f22',
  woodDark: '#3a2011',
  lamplight: '#ffb450',
  brassLight: '#e9cf8c',
  brassDark: '#ad873d',
  brassInk: '#2b1d07',
  sky: '#141a4a',
  dusk: '#6b4470',
  roofs: '#14142e',
  nicheRed: '#4a141a',
  nicheBlue: '#163a4e',
  boxHard: '#1b1c20',
  boxFreecell: '#1d5f44',
  boxBakers: '#8a2129',
  boxEightOff: '#2a3f86',
  boxSeahaven: '#13616b',
  boxForecell: '#85530c',

  // The wax of the seals
  waxRedLight: '#d4484a',
  waxRed: '#9e2227',
  waxRedDark: '#5f1115',
  waxGreenLight: '#4aa37a',
  waxGreen: '#1f6c4b',
  waxGreenDark: '#0d3d2a',
  waxBlueLight: '#5a7cc4',
  waxBlue: '#2c4888',
  waxBlueDark: '#16264f',
  waxPlum: '#583270',
  waxOchre: '#8f5a0e',
  waxTeal: '#13616b',

  // The calendar's medals
  goldLight: '#fff0b8',
  goldBody: '#e2b545',
  goldDark: '#8a6414',
  silverLight: '#ffffff',
  silverBody: '#c3c8cc',
  silverDark: '#6f767d',
  bronzeLight: '#f3c297',
  bronzeBody: '#b8733c',
  bronzeDark: '#6a3a18',

  // The Tour's squares
  squareWon: '#1d5a43',
  squareCarried: '#4a6884',
  squareText: '#fdf6e0',
  squareUnplayed: '#f1e7cc',

  // Sheets and the club book
  cover: '#5a1d1f',
  sheet: '#f9f2e0',
  sheetShade: '#c2b08a',
  sheetShadow: '#3a2a0a',
  sheetIcon: '#8a6a2a',
  title: '#143d30',
  ink: '#26221b',
  figure: '#17181c',
  note: '#6b5f48',
  rule: '#d8c9a4',
  ledgerMargin: '#b71c24',
  trim: '#a9843c',
  accent: '#1d5a43',
  emphasis: '#7d2226',
  honour: '#c79a35',
  today: '#e2c577',
  bookmark: '#a32a2f',
  bookmarkEdge: '#7d1c21',
  field: '#fdfaf2',
  fieldEdge: '#8d7b56',
  remark: '#f0e4c4',
  prize: '#f0e0b0',
  prizeNote: '#5b4f38',
  action: '#1f6048',
  actionFoot: '#14432f',
  actionRim: '#17493a',
  actionText: '#f7e7b6',
};

export type Theme = typeof THEME;

/** The tapestry's threads, each for the ground, the lattice and the figure. */
export const STITCHES = {
  unplayed: ['#f1e7cc', '#e2d5b0', '#d6bf86'],
  won: ['#17503a', '#5d8a4c', '#e2ac3c'],
  clean: ['#1f6547', '#7fa458', '#ffdf85'],
  carried: ['#3d5a74', '#6a88a2', '#d3dde4'],
  lone: '#d19a26',
  knot: '#c62f35',
  impossible: '#17181c',
};

/** A card back is earned, and looks the same in any room. */
export const BACK_COLOURS = {
  house: { ground: '#14503a' },
  saffron: { ground: '#a5620f', ink: '#fbe9b7' },
  claret: { ground: '#6e1c22' },
  midnight: { ground: '#1c2f5c' },
  pearl: { ground: '#e9e0cc', ink: '#8a6a2a' },
  regatta: { ground: '#0f5560' },
  ember: { ground: '#7c2a10' },
  amethyst: { ground: '#4a2a5e' },
  onyx: { ground: '#1b1c20' },
  laurel: { ground: '#39430f' },
};

/** A colour of the theme at an opacity from 0 to 1. */
export function faded(colour: string, opacity: number): string {
  const alpha = Math.round(opacity * 255);
  return colour + alpha.toString(16).padStart(2, '0');
}

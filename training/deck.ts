// A made-up deck. No two are alike, so a network can only learn what all decks share.

import { between, odds, oneOf, scaleBetween, weighted } from './chance.ts';
import { anyColour, grey, inkColours, paperColour } from './colours.ts';
import { indexMarks } from './indices.ts';
import { suitShapes } from './suit-shapes.ts';
import { CYRILLIC_FONTS, LATIN_FONTS, ODDMENTS } from './supplies.ts';

/** The ace, the jack, the queen and the king. */
const LETTERS = {
  english: 'AJQK',
  numbered: '1JQK',
  german: 'ABDK',
  french: '1VDR',
  italian: 'AFDR',
  russian: 'ТВДК',
};

function lettering() {
  const language = weighted({
    english: 84,
    numbered: 1.5,
    german: 6,
    french: 3.5,
    italian: 1.5,
    russian: 3.5,
  });
  const [ace, ...courts] = LETTERS[language];
  const font = oneOf(oneOf(LATIN_FONTS));
  return {
    ranks: [ace, ...'23456789', odds(0.02) ? 'T' : '10', ...courts],
    font,
    letterFont: language === 'russian' ? oneOf(oneOf(CYRILLIC_FONTS)) : font,
    stretch: odds(0.45) ? 1 : scaleBetween(0.55, 1.3),
    rankShadow: odds(0.06) ? grey(0, 100, between(0.4, 1)) : undefined,
    boldness: odds(0.25) ? between(0.01, 0.07) : 0,
    /** Many decks print 10 as a bare stroke and a narrow ring. */
    hasBareTen: odds(0.2),
    isFlush: odds(0.3),
  };
}

function edging(isDark: boolean) {
  const edges = {
    none: undefined,
    faint: isDark ? grey(25, 50) : grey(60, 88),
    firm: isDark ? grey(50, 100) : grey(0, 40),
    coloured: anyColour(),
  };
  return {
    edge: edges[weighted({ none: 15, faint: 35, firm: 44, coloured: 6 })],
    edgeWidth: scaleBetween(0.005, 0.03),
    radius: between(0, 0.13),
    shadow: odds(0.35) ? grey(0, 10, between(0.08, 0.5)) : undefined,
    frame: odds(0.1) ? between(0.015, 0.06) : 0,
  };
}

export function newDeck() {
  const isDark = odds(0.09);
  const { marks, leavesRoom } = indexMarks();
  const inks = inkColours(isDark);
  const paper = paperColour(isDark);
  const hasPips = odds(leavesRoom ? 0.85 : 0.2);
  const indexFoot = marks[0].top + marks[0].height;
  const pipSize = between(0.15, 0.29);
  const bodyTop = leavesRoom ? scaleBetween(0.05, 0.3) : indexFoot + between(0.01, 0.15);
  const papers = odds(0.04) ? inks.map(() => paperColour(isDark)) : inks.map(() => paper);
  const isReversed = odds(0.015);
  return {
    ...lettering(),
    ...edging(isDark),
    marks,
    indexFoot,
    height: between(1.22, 1.68),
    papers: isReversed ? inks : papers,
    inks: isReversed ? papers : inks,
    /** Some decks print every rank in one ink. */
    hasPlainRanks: odds(0.025),
    sheen: odds(0.25) ? grey(0, 60, between(0.05, 0.25)) : undefined,
    watermark: odds(0.14) ? { picture: oneOf(ODDMENTS), alpha: between(0.04, 0.25) } : undefined,
    shapes: suitShapes(),
    suitWidth: between(0.72, 1.08),
    diamondWidth: between(0.75, 1),
    suitFinish: weighted({ flat: 72, glossy: 17, outlined: 8, hollow: 3 }),
    body: hasPips ? 'pips' : weighted({ suit: 55, rank: 15, picture: 22, blank: 8 }),
    bodyTop,
    pipSize,
    pipSpread: between(0.15, 0.25),
    largeSize: between(0.35, 0.8),
    courts: weighted({ figure: 45, portrait: 33, picture: 13, plain: 9 }),
    courtMargin: between(0.04, 0.22),
    courtTop: leavesRoom ? scaleBetween(0.03, 0.28) : indexFoot + between(-0.1, 0.15),
    isCourtFramed: odds(0.5),
    /** Some figures fill the card, and the index is printed over them. */
    isCourtBehindIndex: odds(0.08),
    courtPip: odds(leavesRoom ? 0.65 : 0.1) ? weighted({ left: 60, right: 20, either: 20 }) : undefined,
    hasLowerIndex: odds(leavesRoom ? 0.9 : 0.4),
    /** A hand-drawn deck never draws a shape twice alike. */
    wobble: odds(0.07) ? between(0.04, 0.16) : 0,
  };
}

export type Deck = ReturnType<typeof newDeck>;

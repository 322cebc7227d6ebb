import { type Card, isRed, KING, rankOf, suitOf } from './card';

/** All that tells one game of the family from another. */
export interface Rules {
  readonly game: GameName;
  readonly columns: number;
  readonly cells: number;
  /** Otherwise columns build in alternating colours. */
  readonly buildsBySuit: boolean;
  /** Otherwise an empty column takes any card. */
  readonly onlyKingsFill: boolean;
  /** The cells, counted from 0, that get the last cards of the deal. */
  readonly dealtCells: readonly number[];
}

export const GAMES = ['freecell', 'bakers', 'eight-off', 'seahaven', 'forecell'] as const;
export type GameName = (typeof GAMES)[number];

export const MOST_CELLS = 8;

const OWN: Readonly<Record<GameName, Omit<Rules, 'game'>>> = {
  freecell: { columns: 8, cells: 4, buildsBySuit: false, onlyKingsFill: false, dealtCells: [] },
  bakers: { columns: 8, cells: 4, buildsBySuit: true, onlyKingsFill: false, dealtCells: [] },
  'eight-off': { columns: 8, cells: 8, buildsBySuit: true, onlyKingsFill: true, dealtCells: [0, 2, 4, 6] },
  seahaven: { columns: 10, cells: 4, buildsBySuit: true, onlyKingsFill: true, dealtCells: [1, 2] },
  forecell: { columns: 8, cells: 4, buildsBySuit: false, onlyKingsFill: true, dealtCells: [0, 1, 2, 3] },
};

/** A game that deals to its cells has its own number of them, and the others any. */
export const cellChoices = (game: GameName): number[] =>
  OWN[game].dealtCells.length > 0 ? [OWN[game].cells] : [...Array(MOST_CELLS + 1).keys()];

/** Made once, so that equal rules are the same value. */
export const ALL_RULES: readonly Rules[] = GAMES.flatMap((game) =>
  cellChoices(game).map((cells) => ({ ...OWN[game], game, cells })),
);

/** Names some rules. What is left out is FreeCell, and the game's own number of cells. */
export interface RulesChoice {
  readonly game?: GameName;
  readonly cells?: number;
}

export const findRules = ({ game = 'freecell', cells = OWN[game].cells }: RulesChoice): Rules | undefined =>
  ALL_RULES.find((rules) => rules.game === game && rules.cells === cells);

/** For a choice that is known to be good. */
export function rulesOf(choice: RulesChoice): Rules {
  const rules = findRules(choice);
  if (!rules) throw new Error(`There is no ${choice.game} with ${choice.cells} cells.`);
  return rules;
}

export const CLASSIC = rulesOf({});
export const HARD = rulesOf({ cells: 3 });

export const hasOwnCells = ({ game, cells }: Required<RulesChoice>): boolean => cells === OWN[game].cells;

/** Whether `card` may lie on `parent` in a column. */
export const fitsOn = ({ buildsBySuit }: Pick<Rules, 'buildsBySuit'>, card: Card, parent: Card): boolean =>
  rankOf(parent) === rankOf(card) + 1 &&
  (buildsBySuit ? suitOf(parent) === suitOf(card) : isRed(parent) !== isRed(card));

export const mayFillSpace = ({ onlyKingsFill }: Rules, card: Card): boolean =>
  !onlyKingsFill || rankOf(card) === KING;

/** How many cards the deal gives each column. */
export const dealtHeights = ({ columns, dealtCells }: Rules): number[] =>
  Array.from({ length: columns }, (_, column) =>
    Math.ceil((4 * KING - dealtCells.length - column) / columns),
  );

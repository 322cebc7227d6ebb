import { type Card, DECK, RANK_LETTERS, SUITS, suitOf } from '../engine/card';
import { CELLS, COLUMNS, FIRST_HOME } from '../engine/pile';
import { type CellCount, cellsOf, type Position } from '../engine/position';
import { BadInput, checkSize } from './bad-input';
import { type BoardLine, cardsOn, holdsTableau, readLines, spanOf } from './board-lines';
import { columnsOf, DEALT_COLUMNS, DEALT_ROWS } from './board-readings';
import { makeCard, SUIT_LETTERS } from './card';
import { plainLines } from './tokens';

const FOUNDATION_ORDER = [2, 0, 1, 3];

/** The position in Freecell Solver's format. */
export function makeBoard(position: Position): string {
  const { piles } = position;
  const height = (suit: number) => `0${RANK_LETTERS}`[piles[FIRST_HOME + suit].length];
  return [
    ...(position.cells === 3 ? ['Cells: 3'] : []),
    `Foundations: ${FOUNDATION_ORDER.map((suit) => `${SUIT_LETTERS[suit]}-${height(suit)}`).join(' ')}`,
    `Freecells: ${cellsOf(position)
      .map((cell) => piles[cell].map(makeCard)[0] ?? '-')
      .join(' ')}`,
    ...COLUMNS.map((column) => [':', ...piles[column].map(makeCard)].join(' ')),
  ].join('\n');
}

/** Reads a board as programs write it and people type it. `cells` overrules a `Cells:` line. */
export function parseBoard(text: string, cells?: CellCount): Position {
  checkSize(text.length);
  const lines = readLines(plainLines(text));
  checkDeck(lines);
  const count = cells ?? statedCells(lines);
  const home = lines.filter(({ kind }) => kind === 'foundations').flatMap(cardsHeld);
  const foundations = SUITS.map((suit) => home.filter((card) => suitOf(card) === suit));
  return { piles: [...columnsOf(lines), ...cellPiles(lines, count), ...foundations], cells: count };
}

/** A foundation's top card stands for those beneath it too. */
function cardsHeld(line: BoardLine): Card[] {
  if (line.kind !== 'foundations') return cardsOn(line);
  return cardsOn(line).flatMap((top) => DECK.filter((card) => suitOf(card) === suitOf(top) && card <= top));
}

function checkDeck(lines: readonly BoardLine[]): void {
  const seenOn = new Map<Card, number>();
  let doubled: { line: number; first: number; card: Card } | undefined;
  for (const line of lines) {
    for (const card of cardsHeld(line)) {
      const first = seenOn.get(card);
      if (first === undefined) seenOn.set(card, line.number);
      else doubled ??= { line: line.number, first, card };
    }
  }
  if (seenOn.size === 0) throw new BadInput({ kind: 'no-cards' });
  const missing = DECK.filter((card) => !seenOn.has(card));
  if (doubled) throw new BadInput({ kind: 'doubled', ...doubled, missing });
  if (missing.length > 0) throw new BadInput({ kind: 'missing', ...spanOf(suspectLines(lines)), missing });
}

/** The line that is short for a fresh deal, or else all the lines that hold cards. */
function suspectLines(lines: readonly BoardLine[]): BoardLine[] {
  const tableau = lines.filter(holdsTableau);
  const shape = [DEALT_COLUMNS, DEALT_ROWS].find(({ length }) => length === tableau.length) ?? [];
  const odd = tableau.filter((line, index) => cardsOn(line).length !== shape[index]);
  return odd.length === 1 ? odd : lines.filter((line) => cardsOn(line).length > 0);
}

function statedCells(lines: readonly BoardLine[]): CellCount {
  const line = lines.find(({ cellCount }) => cellCount !== undefined);
  if (line?.cellCount === undefined) return 4;
  if (line.cellCount === 3 || line.cellCount === 4) return line.cellCount;
  throw new BadInput({ kind: 'cell-count', line: line.number, cells: line.cellCount });
}

/** Freecell Solver gives each cell four characters, and leaves an empty one blank. */
function cellsOn({ entries, margin }: BoardLine): (Card | null)[] {
  const places = entries.map(({ end }) => (end - margin) / 4 - 1);
  if (!places.every((place) => CELLS[place] !== undefined)) return entries.map(({ card }) => card);
  return CELLS.slice(0, Math.max(-1, ...places) + 1).map(
    (_, place) => entries[places.indexOf(place)]?.card ?? null,
  );
}

function cellPiles(lines: readonly BoardLine[], count: CellCount): Card[][] {
  const cellLines = lines.filter(({ kind }) => kind === 'cells');
  const written = cellLines.flatMap(cellsOn);
  const cards = written.filter((card) => card !== null);
  if (cards.length > count) {
    throw new BadInput({
      kind: 'cells-overfull',
      line: cellLines[0].number,
      cards: cards.length,
      cells: count,
    });
  }
  const placed = written.slice(count).every((card) => card === null) ? written : cards;
  return [0, 1, 2, 3].map((index) => placed.slice(index, index + 1).filter((card) => card !== null));
}

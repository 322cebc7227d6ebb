import { type Card, DECK, RANK_LETTERS, rankOf, SUITS, suitOf } from '../engine/card';
import { CELLS, COLUMNS, FIRST_HOME } from '../engine/pile';
import { cellsOf, columnsOf, type Position } from '../engine/position';
import { cellChoices, dealtHeights, type Rules, type RulesChoice } from '../engine/rules';
import { BadInput, checkSize } from './bad-input';
import { type BoardLine, cardsOn, holdsTableau, readLines, spanOf } from './board-lines';
import { dealtRows, readColumns } from './board-readings';
import { inUsualSpelling } from './board-spellings';
import { makeCard, parseSuit, SUIT_LETTERS } from './card';
import { chosenRules, makeRules, statedRules } from './rules';
import { plainLines } from './tokens';

const FOUNDATION_ORDER = [2, 0, 1, 3];

/** The position under the lines that name its rules. */
export const makeBoard = (position: Position): string =>
  [...makeRules(position.rules), makeBareBoard(position)].join('\n');

/** The position in Freecell Solver's format. */
export function makeBareBoard(position: Position): string {
  const { piles } = position;
  const height = (suit: number) => `0${RANK_LETTERS}`[piles[FIRST_HOME + suit].length];
  return [
    `Foundations: ${FOUNDATION_ORDER.map((suit) => `${SUIT_LETTERS[suit]}-${height(suit)}`).join(' ')}`,
    ['Freecells:', ...cellsOf(position).map((cell) => piles[cell].map(makeCard)[0] ?? '-')].join(' '),
    ...columnsOf(position).map((column) => [':', ...piles[column].map(makeCard)].join(' ')),
  ].join('\n');
}

/** Reads a board as programs write it and people type it. `choice` overrules its `Game:` and `Cells:` lines. */
export function parseBoard(text: string, choice: RulesChoice = {}): Position {
  checkSize(text.length);
  const plain = inUsualSpelling(plainLines(text));
  const stated = statedRules(plain);
  const game = choice.game ?? stated.game;
  // Another game's count of cells says nothing of one that has its own.
  const isOverruled =
    game !== undefined && game !== (stated.game ?? 'freecell') && cellChoices(game).length === 1;
  const rules = chosenRules({ game, cells: choice.cells ?? (isOverruled ? undefined : stated.cells) });
  const lines = withCellsLast(readLines(plain, rules.columns), rules);
  const home = [
    ...lines.filter(({ kind }) => kind === 'foundations').flatMap(cardsHeld),
    ...cardsLeftOut(lines, rules),
  ];
  const foundations = SUITS.map((suit) => home.filter((card) => suitOf(card) === suit));
  const columns = readColumns(lines, rules);
  return {
    piles: [
      ...COLUMNS.map((column) => columns[column] ?? []),
      ...cellPiles(lines, rules.cells, (game ?? choice.cells ?? stated.cells) !== undefined),
      ...foundations,
    ],
    rules,
  };
}

/** A foundation's top card stands for those beneath it too. */
function cardsHeld(line: BoardLine): Card[] {
  if (line.kind !== 'foundations') return cardsOn(line);
  return cardsOn(line).flatMap((top) => DECK.filter((card) => suitOf(card) === suitOf(top) && card <= top));
}

/** Under a fresh deal's columns, one more line with no label holds the cards that are dealt to the cells. */
function withCellsLast(lines: readonly BoardLine[], rules: Rules): readonly BoardLine[] {
  const tableau = lines.filter(holdsTableau);
  const shape = tableau.map((line) => cardsOn(line).length).join();
  if (shape !== [...dealtHeights(rules), rules.dealtCells.length].join()) return lines;
  return lines.map((line) =>
    line === tableau.at(-1) && line.kind === 'cards' ? { ...line, kind: 'cells', margin: -1 } : line,
  );
}

/** Each is the next of its suit from the ace, and no foundation of that suit is written. */
function couldBeHome(missing: readonly Card[], lines: readonly BoardLine[]): boolean {
  const written = lines
    .flatMap(({ kind, entries }) => (kind === 'foundations' ? entries : []))
    .map(({ card, text }) => (card === null ? parseSuit(text[0]) : suitOf(card)));
  return SUITS.every((suit) =>
    missing
      .filter((card) => suitOf(card) === suit)
      .every((card, below) => rankOf(card) === below + 1 && !written.includes(suit)),
  );
}

/** The cards that are not written, and so are home. Throws BadInput unless they can be, and no card is there twice. */
function cardsLeftOut(lines: readonly BoardLine[], rules: Rules): Card[] {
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
  if (couldBeHome(missing, lines)) return missing;
  throw new BadInput({ kind: 'missing', ...spanOf(suspectLines(lines, rules)), missing });
}

/** The line that is short for a fresh deal, or else all the lines that hold cards. */
function suspectLines(lines: readonly BoardLine[], rules: Rules): BoardLine[] {
  const tableau = lines.filter(holdsTableau);
  const shape = [dealtHeights(rules), dealtRows(rules)].find(({ length }) => length === tableau.length) ?? [];
  const odd = tableau.filter((line, index) => cardsOn(line).length !== shape[index]);
  return odd.length === 1 ? odd : lines.filter((line) => cardsOn(line).length > 0);
}

/** Freecell Solver gives each cell four characters, and leaves an empty one blank. */
function cellsOn({ entries, margin }: BoardLine): (Card | null)[] {
  const places = entries.map(({ end }) => (end - margin) / 4 - 1);
  if (!places.every((place) => CELLS[place] !== undefined)) return entries.map(({ card }) => card);
  return CELLS.slice(0, Math.max(-1, ...places) + 1).map(
    (_, place) => entries[places.indexOf(place)]?.card ?? null,
  );
}

function cellPiles(lines: readonly BoardLine[], count: number, areRulesNamed: boolean): Card[][] {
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
  // Freecell Solver writes no blanks after Eight Off's last card, which is in the seventh cell.
  if (
    !areRulesNamed &&
    written.length >= CELLS.length - 1 &&
    written.slice(count).some((card) => card !== null)
  )
    throw new BadInput({ kind: 'eight-cells', line: cellLines[0].number });
  const placed = written.slice(count).every((card) => card === null) ? written : cards;
  return CELLS.map((_, index) => placed.slice(index, index + 1).filter((card) => card !== null));
}

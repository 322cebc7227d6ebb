import { deal } from '../engine/deal';
import { historyOf, positionAt } from '../engine/history';
import { type Move, moveOf } from '../engine/move';
import { CELLS, COLUMNS, isCell } from '../engine/pile';
import { isEmpty, type Position } from '../engine/position';
import { replay } from '../formats/notation';
import type { Order } from './order';

const GUIDED_DEAL = 6729;
export const GUIDED_ORDER: Order = { deal: GUIDED_DEAL, isGuided: true, isPractice: true, byLink: true };

const LESSONS: readonly (readonly [move: string, text: string])[] = [
  ['2h', 'The aim is to send every card home, from ace to king. Tap or click the ace of spades.'],
  ['8h', 'Each suit builds up in order, so the two of spades can follow. Tap it.'],
  ['52', 'Columns build down, in alternating colours. Tap the red nine, or drag it onto the black ten.'],
  ['3a', 'A free cell holds any one card. Park the six of hearts in one, to reach the four behind it.'],
  ['54', 'Now put the two of diamonds on the three of clubs.'],
  [
    '43',
    'Cards in order form a run, which moves as one. Tap the three of clubs to carry both onto the four.',
  ],
  ['51', 'Next, clear a whole column. Start with the queen of diamonds, onto the king.'],
  ['51', 'The jack of spades follows the queen.'],
  [
    '5b',
    'The eight of diamonds has no black nine to go on, so it takes a cell. Full cells shorten the runs of ordered cards that you can move at once.',
  ],
  ['54', 'Put the jack of hearts on the queen of spades, and the column is empty.'],
  [
    '15v3',
    'An empty column takes any card or run, and is worth more than a cell. Move the king of clubs there, with its run.',
  ],
];
const FAREWELL =
  'That is every kind of move. Now dig out the other aces. Hint always knows a way, and Undo is free.';

export interface Lesson {
  readonly text: string;
  /** What the player should do next. The last lesson asks for nothing. */
  readonly move?: Move;
}

const script = historyOf(
  deal(GUIDED_DEAL),
  replay(
    deal(GUIDED_DEAL),
    LESSONS.map(([move]) => move),
  ).turns,
);

/** Any cell will do, so positions are matched by their columns and what is left out of them. */
const likeness = ({ piles }: Position): string =>
  [...COLUMNS.map((column) => piles[column]), CELLS.flatMap((cell) => piles[cell]).sort()].join('|');

/** The lesson for a position, unless the player has strayed from the guide's way. */
export function lessonAt(position: Position): Lesson | undefined {
  const step = [...LESSONS.keys(), LESSONS.length].find(
    (each) => likeness(positionAt(script, each)) === likeness(position),
  );
  if (step === undefined) return undefined;
  if (step === LESSONS.length) return { text: FAREWELL };
  const [{ card, to }] = script.turns[step].moves;
  const place = isCell(to) ? (CELLS.find((cell) => isEmpty(position, cell)) ?? to) : to;
  return {
    text: `${step + 1} of ${LESSONS.length}. ${LESSONS[step][1]}`,
    move: moveOf(position, card, place),
  };
}

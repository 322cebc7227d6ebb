import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DECK } from '../../src/engine/card';
import { deal } from '../../src/engine/deal';
import { playAll } from '../../src/engine/move';
import { CELLS, COLUMNS, HOMES } from '../../src/engine/pile';
import { replay } from '../../src/formats/notation';
import { assign } from '../../src/vision/assignment';
import { choicesOf } from '../../src/vision/doubts';
import { card, WIN_6729 } from '../support/boards';
import { SEEDED } from '../support/random-play';

const WIN = replay(deal(6729), WIN_6729).moves;

const spot = (kind, looks) => ({ kind, costs: DECK.map((each) => looks[each] ?? 12), emptyCost: 10 });

/** A reader that sees every card clearly, but for the `looks` of some. It cannot tell cells from foundations. */
function problemAt({ piles }, looks = {}) {
  const seen = (kind) => (each) => spot(kind, looks[each] ?? { [each]: 0 });
  const above = [...CELLS, ...HOMES].flatMap((pile) => piles[pile].slice(-1));
  const inColumns = COLUMNS.flatMap((pile) => piles[pile]);
  const spots = [...inColumns.map(seen('column')), ...above.map(seen('either'))];
  return { problem: { spots, hiddenCost: 7, hiddenTopCost: 4 }, truth: [...inColumns, ...above] };
}

test('at any point of a game, one card that is misread is put right by the others', () => {
  const isPutRight = (moves, pick, wrong) => {
    const position = playAll(deal(6729), WIN.slice(0, moves));
    const misread = COLUMNS.flatMap((pile) => position.piles[pile]).at(-1 - pick);
    const { problem, truth } = problemAt(position, { [misread]: { [wrong]: 0.1, [misread]: 2.5 } });
    expect(assign(problem).cards).toEqual(truth);
  };
  fc.assert(fc.property(fc.nat(70), fc.nat(9), fc.nat(51), isPutRight), { ...SEEDED, numRuns: 20 });
});

test('two cards that could change places are both in doubt, and no other is', () => {
  const alike = { [card('7C')]: 0.6, [card('7S')]: 0.8 };
  const { problem, truth } = problemAt(deal(6729), { [card('7C')]: alike, [card('7S')]: alike });
  const doubts = choicesOf(problem, assign(problem)).filter((choices) => choices.length > 1);
  expect(doubts.map((choices) => choices.toSorted())).toEqual(Array(2).fill([card('7C'), card('7S')]));
  expect(truth).toHaveLength(52);
});

test('one such card alone is settled by its twin', () => {
  const { problem, truth } = problemAt(deal(6729), {
    [card('7S')]: { [card('7C')]: 0.6, [card('7S')]: 0.8 },
  });
  expect(choicesOf(problem, assign(problem))).toEqual(truth.map((each) => [each]));
});

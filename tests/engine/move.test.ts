import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DECK } from '../../src/engine/card';
import { finishingMoves } from '../../src/engine/homing';
import { isLegal, legalMoves, lengthOf, moveOf, play, playAll, refusalOf } from '../../src/engine/move';

import { cardsFrom, cellsOf, columnsOf, isEmpty, isFinishable, isWon } from '../../src/engine/position';
import { explainRefusal } from '../../src/words/faults';
import { board, card, pile, sketch } from '../support/boards';
import { positions, SEEDED } from '../support/random-play';

const RUN = 'KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS'.split(' ');
const FILLERS = 'KC KD KH QC QD QS JC JD JH TC TD'.split(' ');
const refusal = (position, name, to) => refusalOf(position, moveOf(position, card(name), pile(to)));

const limits = [0, 1, 2, 3, 4].flatMap((cells) =>
  [0, 1, 2, 3].map((spare) => [cells, spare, (cells + 1) * 2 ** spare]),
);

test.each(limits)('%i cells and %i spare columns carry %i', (free, spare, limit) => {
  const table = (length) =>
    sketch([RUN.slice(-length).join(' '), '', ...FILLERS.slice(0, 6 - spare)].join('|'), {
      cells: FILLERS.slice(7 + free).join(' '),
    });
  const longest = Math.min(limit, 13);
  expect(refusal(table(longest), RUN.at(-longest), '2')).toBeUndefined();
  if (limit >= 13) return;
  const tooLong = refusal(table(limit + 1), RUN.at(-limit - 1), '2');
  expect(tooLong).toEqual({ kind: 'too-long', length: limit + 1, limit });
  expect(explainRefusal(tooLong)).toContain(`Only ${limit} card`);
});

test('8-7-6 moves with two free cells, and not with no cell and one spare column', () => {
  expect(refusal(sketch('8H 7S 6H|9S|KC|KD|KH|KS|QC|QD', { cells: 'JC JD' }), '8H', '2')).toBeUndefined();
  expect(refusal(sketch('8H 7S 6H|9S|KC|KD|KH|KS|QC|', { cells: 'JC JD JH JS' }), '8H', '2')).toMatchObject({
    limit: 2,
  });
});

test.each([
  ['9C', 'a', 'buried'],
  ['5H', '2', 'no-fit'],
  ['5H', 'hh', 'not-next'],
  ['5H', 'a', 'cell-taken'],
  ['5H', 'd', 'no-such-pile'],
  ['6S', 'b', 'one-at-a-time'],
  ['AD', 'b', 'buried'],
  ['2D', 'b', undefined],
  ['2D', '3', undefined],
])('%s to %s: %s', (name, to, why) => {
  const position = sketch('9C 6S 5H|6D|3C', { cells: 'KC', home: '2D', cellCount: 3 });
  expect(refusal(position, name, to)?.kind).toBe(why);
});

test('every move conserves the 52 cards and leaves its position untouched', () => {
  const conserves = (position) => {
    const copy = structuredClone(position);
    for (const move of legalMoves(position)) {
      expect(
        play(position, move)
          .piles.flat()
          .sort((a, b) => a - b),
      ).toEqual(DECK);
    }
    expect(position).toEqual(copy);
  };
  fc.assert(fc.property(positions, conserves), SEEDED);
});

/** Carries a run one card at a time, parking in cells and empty columns, and checks each step. */
function spellOut(start, run, to, cells, spares) {
  const step = (position, one, target) => {
    const move = moveOf(position, one, target);
    expect([isLegal(position, move), lengthOf(position, move)]).toEqual([true, 1]);
    return play(position, move);
  };
  if (run.length <= cells.length + 1 || spares.length === 0) {
    const parked = run
      .slice(1)
      .reduceRight((position, one, index) => step(position, one, cells[index]), start);
    return run.reduce((position, one) => step(position, one, to), parked);
  }
  const [spare, ...others] = spares;
  const head = run.slice(0, run.length >> 1);
  const tail = run.slice(run.length >> 1);
  const parked = spellOut(start, tail, spare, cells, others);
  return spellOut(spellOut(parked, head, to, cells, others), tail, to, cells, others);
}

test('each run move can be spelled out in single moves', () => {
  let throughColumns = 0;
  const spells = (position) => {
    for (const move of legalMoves(position).filter((each) => lengthOf(position, each) > 1)) {
      const vacant = (piles) => piles.filter((each) => each !== move.to && isEmpty(position, each));
      const run = cardsFrom(position, move.card);
      const cells = vacant(cellsOf(position));
      if (run.length > cells.length + 1) throughColumns++;
      expect(spellOut(position, run, move.to, cells, vacant(columnsOf(position)))).toEqual(
        play(position, move),
      );
    }
  };
  fc.assert(fc.property(positions, spells), { ...SEEDED, numRuns: 600 });
  expect(throughColumns).toBeGreaterThan(10);
});

test('Finish needs every column in order, whatever the colours', () => {
  const sorted = board('KS KH QS|KD QD QH||||||', 'KC');
  expect(isFinishable(sorted)).toBe(true);
  expect(isWon(playAll(sorted, finishingMoves(sorted)))).toBe(true);
  expect(isFinishable(board('QS KH|KS||||||'))).toBe(false);
  expect(isFinishable(board('|||||||'))).toBe(false);
});

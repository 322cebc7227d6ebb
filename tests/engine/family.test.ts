import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { isSafeHome } from '../../src/engine/homing';
import { legalMoves, runLimit } from '../../src/engine/move';
import { cellsOf, columnsOf } from '../../src/engine/position';
import { ALL_RULES, rulesOf } from '../../src/engine/rules';
import { makeBoard, parseBoard } from '../../src/formats/board';
import { makeMove, replay } from '../../src/formats/notation';
import { explainFault } from '../../src/words/faults';
import { card, names, pile, sketch } from '../support/boards';
import { SEEDED, wander } from '../support/random-play';

test.each([
  ['bakers', '7 7 7 7 6 6 6 6', '- - - -'],
  ['eight-off', '6 6 6 6 6 6 6 6', '6S - 9C - 2H - 6H -'],
  ['seahaven', '5 5 5 5 5 5 5 5 5 5', '- 2H 6H -'],
  ['forecell', '6 6 6 6 6 6 6 6', '6S 9C 2H 6H'],
])('%s deals the cards of FreeCell’s deal row by row, and the last to its cells', (game, heights, cells) => {
  const position = deal(1, rulesOf({ game }));
  const columns = columnsOf(position).map((column) => position.piles[column]);
  expect(columns.map(({ length }) => length).join(' ')).toBe(heights);
  expect(names(columns.slice(0, 8).map(([first]) => first))).toBe('JD 2D 9H JC 5D 7H 7C 5H');
  expect(
    cellsOf(position)
      .map((cell) => names(position.piles[cell]) || '-')
      .join(' '),
  ).toBe(cells);
});

test.each([
  ['bakers', '9H|TS', '12', 'columns build down by suit'],
  ['bakers', '9H|TH', '12', undefined],
  ['forecell', '9H|TH', '12', 'does not go on the ten of hearts.'],
  ['forecell', '9H', '12', 'Only a king can fill an empty column.'],
  ['seahaven', '2C KH QH', '110v2', undefined],
  ['eight-off', '9H', '1k', undefined],
  ['freecell', '9H', '19', 'This table has no column 9.'],
  ['freecell', '9H', '1e', 'This table has no cell E.'],
])('in %s, with %s, the move %s', (game, columns, word, reason) => {
  const { fault } = replay(sketch(columns, { game }), [word]);
  expect(fault && explainFault(fault)).toEqual(reason && expect.stringContaining(reason));
});

test('empty columns lengthen a run only where any card can fill them', () => {
  const limitIn = (game) => runLimit(sketch('KC|KD|KH|KS|QC|QD', { game, cells: 'JC' }), pile('1'));
  expect(['bakers', 'forecell', 'seahaven', 'eight-off'].map(limitIn)).toEqual([16, 4, 4, 8]);
});

test('where columns build by suit, any card is safe to go home', () => {
  const sent = (game) => isSafeHome(sketch('5H', { game, home: '4H' }), card('5H'));
  expect([sent('bakers'), sent('freecell')]).toEqual([true, false]);
});

test('under any rules, a position and its moves are read back as they were written', () => {
  const comesBack = (rules, number, picks) => {
    const position = wander(deal(number, rules), picks);
    expect(parseBoard(makeBoard(position))).toEqual(position);
    for (const move of legalMoves(position))
      expect(replay(position, [makeMove(position, move)]).moves).toEqual([move]);
  };
  const picks = fc.array(fc.nat(), { maxLength: 40, size: 'max' });
  fc.assert(fc.property(fc.constantFrom(...ALL_RULES), fc.integer({ min: 1, max: 9999 }), picks, comesBack), {
    ...SEEDED,
    numRuns: 300,
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { legalMoves } from '../../src/engine/move';
import { isWon } from '../../src/engine/position';
import { makeMove, replay } from '../../src/formats/notation';
import { explainFault } from '../../src/words/faults';
import { names, sketch, WIN_6729 } from '../support/boards';
import { positions, SEEDED } from '../support/random-play';

test('every legal move is read back as it was written', () => {
  const roundTrips = (position) => {
    for (const move of legalMoves(position)) {
      expect(replay(position, [makeMove(position, move).toUpperCase()]).moves).toEqual([move]);
    }
  };
  fc.assert(fc.property(positions, roundTrips), SEEDED);
});

test.each([
  ['12', 1, 'TS 9H 8S 7H'],
  ['13', 2, '7H'],
  ['13v3', 2, '9H 8S 7H'],
  ['hs3', 2, '2S'],
  ['hca', 10, 'AC'],
])('%s', (word, to, result) => {
  expect(names(replay(sketch('KC 9H 8S 7H|TS', { home: '2S AC' }), [word]).after.piles[to])).toBe(result);
});

test('the count is hexadecimal', () => {
  const position = sketch('KS QH JS TH 9S 8H 7S 6H 5S 4H 3S');
  expect(makeMove(position, replay(position, ['12vb']).moves[0])).toBe('12vb');
});

test('a line stops at its first illegal move, and says why', () => {
  const { moves, fault } = replay(deal(6729), ['2h', '8h', '1h', '52']);
  expect(moves).toHaveLength(2);
  expect(explainFault(fault)).toBe('Move 3, “1h”, is illegal. The king of clubs cannot go home yet.');
  expect(explainFault(replay(deal(6729), ['9z']).fault)).toContain('“9z”');
  expect(isWon(replay(deal(6729), WIN_6729).after)).toBe(true);
});

import { expect, test } from 'vitest';
import { winRate } from '../../scripts/beginner';
import catalogue from '../../src/club/catalogue.json';
import { parseLink } from '../../src/club/link';
import { fill } from '../../src/club/order';
import { deal } from '../../src/engine/deal';
import { seededDraw } from '../support/careless';

test('189 deals are lost with three cells, and those that a take-back wins are not among them', () => {
  expect(catalogue.lostWithThreeCells).toHaveLength(189);
  expect(catalogue.lostWithThreeCells).toEqual(expect.arrayContaining([169, 617, 11982]));
  for (const number of [575, 2240, 23874]) expect(catalogue.lostWithThreeCells).not.toContain(number);
});

test('a beginner wins the 861 easy deals far more often than their neighbours', () => {
  const draw = seededDraw(99);
  const total = (shift) =>
    catalogue.easy.reduce((sum, number) => sum + winRate(deal(number + shift), 4, draw), 0);
  expect(new Set(catalogue.easy).size).toBe(861);
  expect(total(0)).toBeGreaterThan(total(1) * 2.5);
});

test('the modes deal from the catalogue', () => {
  expect(catalogue.easy).toContain(fill(parseLink('#mode=easy'), seededDraw(1)).table.deal);
  const draws = [616, 574];
  const { table, history } = fill(parseLink('#mode=hard'), () => draws.shift());
  expect([table, history.start]).toEqual([{ kind: 'hard', deal: 575 }, deal(575, 3)]);
});

import { expect, test } from 'vitest';
import { winRate } from '../../scripts/beginner';
import easyDeals from '../../scripts/easy-deals.json';
import { deal } from '../../src/engine/deal';
import { HARD } from '../../src/engine/rules';
import { parseLink } from '../../src/links/link';
import { dealFor } from '../../src/tables/dealing';
import known from '../../src/tables/known-deals.json';
import { seededDraw } from '../support/careless';

test('189 deals are lost with three cells, and those that a take-back wins are not among them', () => {
  expect(known.lostWithThreeCells).toHaveLength(189);
  expect(known.lostWithThreeCells).toEqual(expect.arrayContaining([169, 617, 11982]));
  for (const number of [575, 2240, 23874]) expect(known.lostWithThreeCells).not.toContain(number);
});

test('a beginner wins the 861 easy deals far more often than their neighbours', () => {
  const draw = seededDraw(99);
  const total = (shift) => easyDeals.reduce((sum, number) => sum + winRate(deal(number + shift), 4, draw), 0);
  expect(new Set(easyDeals).size).toBe(861);
  expect(total(0)).toBeGreaterThan(total(1) * 2.5);
});

test('the modes deal from the catalogue', () => {
  expect(easyDeals).toContain(dealFor(parseLink('#mode=easy'), { draw: seededDraw(1) }).game.table.deal);
  const draws = [616, 574];
  const { table, history } = dealFor(parseLink('#mode=hard'), { draw: () => draws.shift() }).game;
  expect([table, history.start]).toEqual([{ kind: 'hard', deal: 575 }, deal(575, HARD)]);
});

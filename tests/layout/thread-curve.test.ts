import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { legalMoves } from '../../src/engine/move';
import { fit } from '../../src/layout/fit';
import { contains, rect } from '../../src/layout/geometry';
import { layout } from '../../src/layout/layout';
import { indicesCrossed, pointOn, threadOf } from '../../src/layout/thread-curve';
import { card, pile } from '../support/boards';
import { viewport } from '../support/headless';

test.each([
  [1440, 900],
  [390, 844],
  [844, 390],
])('at %i×%i a thread joins its card to its pile, on the screen', (width, height) => {
  const frame = fit(viewport(width, height));
  const laid = layout(deal(6729), frame);
  for (const move of legalMoves(deal(6729))) {
    const curve = threadOf(move, laid, frame);
    expect(contains(laid.goals[move.card].visible, curve[0])).toBe(true);
    expect(contains(laid.piles.find(({ pile }) => pile === move.to).top, curve[3])).toBe(true);
    for (const t of [0.25, 0.5, 0.75])
      expect(contains(rect(0, 0, width, height), pointOn(curve, t))).toBe(true);
  }
});

test('the first thread on table 6729 covers no index', () => {
  const frame = fit(viewport(1440, 900));
  const laid = layout(deal(6729), frame);
  expect(
    indicesCrossed(threadOf({ card: card('AS'), from: 1, to: pile('hs') }, laid, frame), laid, frame),
  ).toBe(0);
  const downTheIndices = deal(6729)
    .piles[1].slice(0, 4)
    .map((each) => ({ x: laid.goals[each].x + 20, y: laid.goals[each].y + 20 }));
  expect(indicesCrossed(downTheIndices, laid, frame)).toBeGreaterThan(0);
});

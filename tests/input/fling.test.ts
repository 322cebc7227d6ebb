import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { releaseTarget, STILL, velocityOf } from '../../src/input/fling';
import { fit } from '../../src/layout/fit';
import { layout } from '../../src/layout/layout';
import { viewport } from '../support/headless';

const trail = (...points) => points.map(([time, x]) => ({ time, x, y: 0 }));

test('velocity comes from the last stretch, however sparse the events', () => {
  expect(velocityOf(trail([0, 0], [500, 10], [516, 42], [532, 74], [540, 74])).x).toBe(2);
  expect(velocityOf(trail([0, 0], [100, 200], [108, 200])).x).toBe(2);
});

test('a finger that stops before it lifts has thrown nothing', () => {
  expect(velocityOf(trail([0, 0], [16, 40], [32, 80], [100, 80], [140, 80]))).toEqual(STILL);
  expect(velocityOf(trail([0, 0], [0, 40], [0, 40]))).toEqual(STILL);
});

test.each([
  ['straight at a legal cell', { x: 0, y: -1 }, [8, 11], 8],
  ['at the truer of two', { x: 0.45, y: -1 }, [8, 11], 11],
  ['away from every legal pile', { x: 0, y: 1 }, [8, 11], undefined],
  ['at an illegal pile', { x: 0, y: -1 }, [15], undefined],
  ['too gently to be a throw', { x: 0, y: -0.2 }, [8], undefined],
  ['at any foundation', { x: 0.55, y: -1 }, [15], 12],
])('a throw %s', (_, velocity, legal, expected) => {
  const held = { x: 4, y: 470, width: 45, height: 72 };
  const laid = layout(deal(1), fit(viewport(390, 844)));
  expect(releaseTarget(laid, { held, from: 0, legal, velocity, isMouse: false })).toBe(expected);
});

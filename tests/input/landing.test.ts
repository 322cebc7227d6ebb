import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { movesOfCard } from '../../src/engine/move';
import { PILE_IDS } from '../../src/engine/pile';
import { replay } from '../../src/formats/notation';
import { landingPile } from '../../src/input/landing';
import { STILL, velocityOf } from '../../src/input/velocity';
import { fit } from '../../src/layout/fit';
import { centreOf } from '../../src/layout/geometry';
import { layout } from '../../src/layout/layout';
import { card, pile, sketch } from '../support/boards';
import { viewport } from '../support/headless';
import { FIXED_SPEEDS, flick, NATURAL_SPEEDS, solvedMoves, throwAll } from '../support/throws';

const MOVES = solvedMoves(4);

const trail = (...points) => points.map(([time, x]) => ({ time, x, y: 0 }));

test('velocity comes from the last stretch, however sparse the events', () => {
  expect(velocityOf(trail([0, 0], [500, 10], [516, 42], [532, 74], [540, 74])).x).toBe(2);
  expect(velocityOf(trail([0, 0], [100, 200], [108, 200])).x).toBe(2);
});

test('a finger that stops before it lifts has thrown nothing', () => {
  expect(velocityOf(trail([0, 0], [16, 40], [32, 80], [100, 80], [140, 80]))).toEqual(STILL);
  expect(velocityOf(trail([0, 0], [0, 40], [0, 40]))).toEqual(STILL);
});

function tableAfter(number, moves = '', size = [390, 844]) {
  const position = replay(deal(number), moves.split(' ').filter(Boolean)).after;
  const frame = fit(viewport(...size));
  return { position, frame, layout: layout(position, frame) };
}

const flickAt = (table, name, id, rest = {}) =>
  PILE_IDS[
    flick(table, { position: table.position, card: card(name), to: pile(id), speed: () => 1.5, ...rest })
  ];

test.each([
  [19, '8a 8h'],
  [10, '5h 47 8a'],
])('on table %i the two of clubs flies home from its cell at any speed', (number, moves) => {
  for (const speed of FIXED_SPEEDS)
    for (const length of [30, 60, 120])
      expect(flickAt(tableAfter(number, moves), '2C', 'hc', { speed, length })).toMatch(/^h/);
});

test.each(['hc', 'hd', 'hh', 'hs'])('a king thrown at foundation %s is sent there, to be refused', (id) => {
  for (const speed of FIXED_SPEEDS)
    for (const error of [-1, 0, 1])
      expect(flickAt(tableAfter(6729), 'KC', id, { speed, error })).toMatch(/^h/);
});

test('a near miss is forgiven toward a legal pile', () => {
  expect(flickAt(tableAfter(6729), 'KC', 'd', { error: 3 })).toBe('d');
});

test('of two legal piles on one line, speed decides', () => {
  const position = sketch('9H|TS|2C|3C|4C|5C|6C|TC', { cells: 'KC KD KH KS' });
  const frame = fit(viewport(390, 844));
  const table = { position, frame, layout: layout(position, frame) };
  expect([0.5, 2.5].map((speed) => flickAt(table, '9H', '8', { length: 30, speed: () => speed }))).toEqual([
    '2',
    '8',
  ]);
});

test.each([
  [390, 844],
  [844, 390],
])(
  'at %i×%i an exact aim never misses, and of throws 3° off at most one in a hundred lands wrong',
  (...size) => {
    expect(throwAll(MOVES, { size, spread: 0, speeds: NATURAL_SPEEDS })).toMatchObject({ wrong: 0, back: 0 });
    const { wrong, back } = throwAll(MOVES, { size, spread: 3, isWhollyOff: true, speeds: FIXED_SPEEDS });
    expect([wrong <= 0.01, back <= 0.03]).toEqual([true, true]);
  },
);

test('a card from a cell reaches the parent that it is aimed at, past another that lies nearly in line', () => {
  const moves = '1h 4a 4b 54 54 47 4h 37 3c 3d 3h 4h 5h 28 2h 2h ch 3c 3h 3h ch 6h 2c';
  const table = tableAfter(15, moves, [844, 390]);
  for (const speed of FIXED_SPEEDS)
    for (const length of [30, 60, 120]) expect(flickAt(table, 'TD', '2', { speed, length })).toBe('2');
});

test.each([0, -2, 2])(
  'a run flicked 40 px at its neighbour, %i° off, does not fly on to an empty column',
  (error) => {
    const position = sketch('9H 8S|TS||3C|4C|5C|6C|7C');
    const frame = fit(viewport(844, 390));
    const table = { position, frame, layout: layout(position, frame) };
    for (const speed of FIXED_SPEEDS)
      expect(flickAt(table, '9H', '2', { speed, error, length: 40, aimsCard: true })).toBe('2');
  },
);

/** Lets a card go with its centre at a pile's exposed card, shifted by so many pixels. */
function letGo(table, name, id, { x = 0, y = 0, velocity = STILL, isMouse = false } = {}) {
  const { top } = table.layout.piles.find((each) => each.pile === pile(id));
  const held = { ...top, x: top.x + x, y: top.y + y };
  const goal = table.layout.goals[card(name)];
  const legal = movesOfCard(table.position, card(name)).map(({ to }) => to);
  return PILE_IDS[
    landingPile(table, {
      held,
      at: centreOf(held),
      start: centreOf(goal.visible),
      from: goal.pile,
      legal,
      velocity,
      isMouse,
    })
  ];
}

test.each([
  ['just left of a foundation is refused there', 'KC', 'hc', { x: -20 }, 'hc'],
  ['nearly on a legal cell goes to the cell', 'KC', 'hc', { x: -28 }, 'd'],
  ['still moving over a column is refused there', 'KC', '7', { velocity: { x: 1.5, y: 0 } }, '7'],
  ['in the lane below a column goes to it', '9D', '2', { y: 250 }, '2'],
  ['mostly over its own column goes back', '9D', '5', { x: 20 }, '5'],
  ['on the toolbar goes nowhere', '9D', '2', { y: 500 }, undefined],
])('a card let go %s', (_, name, id, how, expected) => {
  expect(letGo(tableAfter(6729, '2h'), name, id, how)).toBe(expected);
});

test('an empty column takes a drop in its whole lane, and none that was meant for a foundation above it', () => {
  const position = sketch('2C 9H 8S|3C|4C|5C||6C|7C|8C');
  const frame = fit(viewport(1440, 900));
  const table = { position, frame, layout: layout(position, frame) };
  const drops = [
    ['5', { y: 380 }],
    ['hc', { y: 50 }],
    ['hc', { y: 50, velocity: { x: 1, y: 0 } }],
  ];
  expect(drops.map(([id, how]) => letGo(table, '9H', id, { ...how, isMouse: true }))).toEqual([
    '5',
    'hc',
    'hc',
  ]);
});

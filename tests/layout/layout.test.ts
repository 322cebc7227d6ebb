import { describe, expect, test } from 'vitest';
import { DECK } from '../../src/engine/card';
import { deal } from '../../src/engine/deal';
import { rulesOf } from '../../src/engine/rules';
import { parseBoard } from '../../src/formats/board';
import { fit } from '../../src/layout/fit';
import { centreOf, overlap, rect } from '../../src/layout/geometry';
import { hitTest, layout } from '../../src/layout/layout';
import { edgeSpeed } from '../../src/layout/pan';
import { viewOf } from '../../src/layout/view';
import { advised } from '../support/advised';
import { DEAD_END_MOVES, names, TALLEST } from '../support/boards';
import { gameAt, headless, LINK, viewport } from '../support/headless';

const WINDOWS = [
  [320, 568],
  [390, 844],
  [568, 320],
  [667, 375],
  [844, 390],
  [600, 600],
  [768, 1024],
  [800, 600],
  [840, 560],
  [1024, 768],
  [1160, 700],
  [1366, 650],
  [1440, 900],
  [3840, 2160],
];

function expectApart(boxes, width, height) {
  for (const [index, box] of boxes.entries()) {
    expect(overlap(box, rect(0, 0, width, height))).toBeCloseTo(box.width * box.height);
    for (const other of boxes.slice(0, index)) expect(overlap(box, other)).toBeCloseTo(0);
  }
}

describe.each(WINDOWS)('at %i×%i', (width, height) => {
  const table = headless(parseBoard(TALLEST));
  table.type('2');
  const view = viewOf(table.description(), viewport(width, height));
  const { goals, piles } = view.layout;

  test('every pile and button is on the screen, and none covers another', () => {
    const boxes = [...piles.map(({ box }) => box), ...view.controls.map(({ box }) => box), view.frame.plate];
    // Clear selection has the lamp's place.
    expect(view.controls.at(-1).box).toMatchObject(view.frame.lamp);
    expectApart(boxes, width, height);
    for (const { box } of view.controls) expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
  });

  test('all 19 cards of the tallest column show their index, and can be hit', () => {
    const { inset, rank } = view.frame.card;
    expect(piles[0].cards).toHaveLength(19);
    for (const card of piles[0].cards) {
      expect(goals[card].visible.height).toBeGreaterThanOrEqual(Math.max(14, inset + rank));
      expect(hitTest(view.layout, centreOf(goals[card].visible)).card).toBe(card);
    }
    expect(goals[piles[0].cards.at(-1)].visible.height).toBeGreaterThanOrEqual(24);
  });
});

describe.each([...WINDOWS, [802, 293], [320, 256]])('in a race at %i×%i', (width, height) => {
  const ghost = { name: 'Ann', time: 1000, clock: [], homes: [] };
  test.each([{}, { leftHanded: true }, { largeCards: true }, { liesLow: true }])(
    'the lanes are clear of every card and button, with %j',
    (settings) => {
      const table = headless(parseBoard(TALLEST), settings);
      table.deal(LINK, { ...gameAt(parseBoard(TALLEST), 'race'), ghosts: [ghost, ghost] });
      const { lanes, layout: laid, controls, frame } = viewOf(table.description(), viewport(width, height));
      const others = [...laid.piles, ...controls].map(({ box }) => box);
      expectApart(
        lanes.map(({ text }) => text),
        width,
        height,
      );
      expect(lanes).toHaveLength(3);
      for (const part of lanes.flatMap(({ text, bar }) => [text, bar])) {
        expect(part.width).toBeGreaterThan(40);
        for (const box of [...others, frame.plate, frame.lamp]) expect(overlap(part, box)).toBeCloseTo(0);
      }
    },
  );
});

/** A deal whose first column ends in a king and a whole run on it. Only its shape matters here. */
function withTallestColumn(rules) {
  const { piles } = deal(1, rules);
  const moved = piles
    .slice(1, rules.columns)
    .flatMap((cards) => cards.slice(-2))
    .slice(0, 12);
  const rest = piles.map((cards) => cards.filter((card) => !moved.includes(card)));
  return { rules, piles: rest.with(0, [...rest[0], ...moved]) };
}

describe.each([{ game: 'eight-off' }, { game: 'seahaven' }, { cells: 0 }, { cells: 5 }, { cells: 8 }])(
  'by the rules %j',
  (choice) => {
    test.each(WINDOWS)(
      'at %i×%i all is on the screen, and each card can be read and hit, for either hand',
      (width, height) => {
        for (const leftHanded of [false, true]) {
          const table = headless(withTallestColumn(rulesOf(choice)), { leftHanded });
          const { layout: laid, frame, controls } = viewOf(table.description(), viewport(width, height));
          expectApart(
            [...laid.piles.map(({ box }) => box), ...controls.map(({ box }) => box), frame.plate, frame.lamp],
            width,
            height,
          );
          expect([frame.card.width >= 29, frame.card.rank >= 10]).toEqual([true, true]);
          for (const card of laid.piles[0].cards) {
            expect(laid.goals[card].visible.height).toBeGreaterThanOrEqual(
              Math.max(14, frame.card.inset + frame.card.rank),
            );
            expect(hitTest(laid, centreOf(laid.goals[card].visible)).card).toBe(card);
          }
        }
      },
    );
  },
);

test('cards rest on whole device pixels at 150%', () => {
  for (const { x, y } of layout(deal(1), fit(viewport(1283, 719, { ratio: 1.5 }))).goals) {
    expect([x * 1.5, y * 1.5]).toEqual([
      expect.closeTo(Math.round(x * 1.5)),
      expect.closeTo(Math.round(y * 1.5)),
    ]);
  }
});

test.each([
  [320, 568],
  [390, 664],
  [390, 844],
  [844, 390],
  [1440, 900],
])('large cards grow the rank by a third at %i×%i', (width, height) => {
  const rankWith = (largeCards) => fit(viewport(width, height), { largeCards, leftHanded: false }).card.rank;
  expect(rankWith(true) / rankWith(false)).toBeGreaterThan(4 / 3);
});

test('the table waits under a card that is over its target, until the card is at the very edge', () => {
  const frame = fit(viewport(390, 844), { largeCards: true, leftHanded: false });
  const slides = ([x, isOverTarget]) => edgeSpeed(frame, x, isOverTarget) !== 0;
  expect(
    [
      [200, false],
      [360, false],
      [360, true],
      [385, true],
    ].map(slides),
  ).toEqual([false, true, false, true]);
});

test('cards are lit and shaded only as the settings ask, and never face down', () => {
  const table = headless(6729, { lightsNextCards: true, shadesBuried: true });
  const tinted = (tint) =>
    names(DECK.filter((card) => viewOf(table.description(), viewport(390, 844)).tints[card] === tint));
  expect(tinted('lit')).toBe('AC AD AH AS');
  expect(tinted(undefined)).toBe('2S 3C 6H 8H 9D KC KH');
  table.do('pause');
  expect(tinted('lit') + tinted('shaded')).toBe('');
});

test('a lost table is dimmed, and the one that Rewind goes back to is not', () => {
  const table = advised(1);
  const dimmed = () =>
    viewOf(table.description(), viewport(390, 844)).tints.filter((tint) => tint === 'frozen');
  table.play(DEAD_END_MOVES);
  table.do('hint');
  expect(dimmed()).toHaveLength(51);
  table.do('rewind');
  expect(table.view().marks.loss).toBeDefined();
  expect(dimmed()).toEqual([]);
});

import { expect, test } from 'vitest';
import { initialState } from '../../src/app/state';
import { DEFAULT_SETTINGS } from '../../src/contract/settings';
import { deal } from '../../src/engine/deal';
import { isColumn } from '../../src/engine/pile';
import { parseBoard } from '../../src/formats/board';
import { fit } from '../../src/layout/fit';
import { footOf } from '../../src/layout/foot';
import { bottomOf, overlap, rect } from '../../src/layout/geometry';
import { layout } from '../../src/layout/layout';
import { viewOf } from '../../src/layout/view';
import { GUIDED_DEAL } from '../../src/tables/guide';
import { advised } from '../support/advised';
import { TALLEST } from '../support/boards';
import { gameAt, headless, playerAt, viewport } from '../support/headless';

const phone = (width, height) => viewport(width, height, { isTouch: true });
const PHONES = [
  [320, 568],
  [390, 664],
  [390, 844],
  [568, 320],
  [667, 375],
  [802, 293],
  [844, 390],
];

test.each([
  [802, 293],
  [568, 260],
  [740, 220],
  [480, 280],
])('a phone of %i×%i has labelled buttons for a thumb, and large cards that are larger', (width, height) => {
  const [usual, large] = [false, true].map((largeCards) => fit(phone(width, height), { largeCards }));
  for (const { tools, plate, lamp } of [usual, large]) {
    const boxes = [...Object.values(tools), plate, lamp];
    expect(Object.values(tools).filter((box) => box.form === 'icon' || box.height < 40)).toEqual([]);
    for (const [index, box] of boxes.entries()) {
      expect(overlap(box, rect(0, 0, width, height))).toBeCloseTo(box.width * box.height);
      for (const other of boxes.slice(0, index)) expect(overlap(box, other)).toBe(0);
    }
  }
  expect(large.card.rank / usual.card.rank).toBeGreaterThan(1.25);
});

test('only a small window without touch gets the layout for 400% zoom', () => {
  const forms = [viewport(320, 256), phone(320, 256), viewport(802, 293)].map((each) => fit(each).plate.form);
  expect(forms).toEqual(['icon', 'row', 'stack']);
});

test('upright, spare height goes to taller strips, and a setting lays the table low', () => {
  const [usual, low] = [false, true].map((liesLow) => fit(phone(390, 844), { liesLow }));
  const dealt = (frame) => layout(deal(1), frame);
  expect(Math.min(...dealt(usual).goals.map(({ visible }) => visible.height))).toBeGreaterThanOrEqual(40);
  expect(low.field.y - usual.field.y).toBeGreaterThan(2.5 * usual.card.width);
  expect(bottomOf(dealt(low).piles[0].box)).toBeGreaterThan(640);
});

test.each(PHONES)('at %i×%i a low table shows 19 cards, and Jumbo 17', (width, height) => {
  const tallest = parseBoard(TALLEST);
  for (const [settings, count] of [
    [{ liesLow: true }, 19],
    [{ face: 'jumbo' }, 17],
  ]) {
    const frame = fit(phone(width, height), settings);
    const column = tallest.piles[0].slice(0, count);
    const { goals } = layout({ ...tallest, piles: tallest.piles.with(0, column) }, frame);
    for (const card of column)
      expect(goals[card].visible.height + 0.5).toBeGreaterThanOrEqual(frame.card.inset + frame.card.rank);
  }
});

const FOUR_LONG_COLUMNS = [...'SHCD']
  .map((suit) => `: ${[...'KQJT98765432A'].map((rank) => rank + suit).join(' ')}\n:`)
  .join('\n');

const SCENES = {
  'a first visit': () => playerAt({ ...initialState(gameAt(58), DEFAULT_SETTINGS), isFirstVisit: true }),
  'the guide': () => playerAt(initialState({ ...gameAt(GUIDED_DEAL), isGuided: true })),
  Finish: () => headless(parseBoard(FOUR_LONG_COLUMNS), { hidesNarration: false }),
  'a plan'() {
    const table = advised(617);
    table.do('hint', 'hint');
    expect(table.view().card.kind).toBe('plan');
    return table;
  },
  Rewind() {
    const table = advised(9);
    table.play(['6a', '4b', '2c']);
    table.do('hint', 'rewind');
    expect(table.view().card.savingMoves).toHaveLength(3);
    return table;
  },
};

test.each(Object.keys(SCENES))(
  'what %s puts on a phone’s table covers no index, and nothing else of its own',
  (name) => {
    const description = SCENES[name]().description();
    for (const size of PHONES) {
      const { frame, layout: laid } = viewOf(description, phone(...size));
      const covers = footOf(description, frame, laid.piles).covers;
      expect(covers.length, `${size}`).toBeGreaterThan(0);
      const indices = laid.goals
        .filter(({ pile }) => isColumn(pile))
        .map(({ x, y }) => rect(x, y, frame.card.width, frame.card.inset + frame.card.rank));
      for (const [index, cover] of covers.entries())
        for (const other of [...indices, ...covers.slice(0, index)])
          expect(overlap(cover, other), `${size}`).toBe(0);
    }
  },
);

test('the columns hold still while a card is held, though what stood beneath them has gone', () => {
  const table = SCENES.Rewind();
  const window = phone(568, 320);
  const before = viewOf(table.description(), window);
  table.type('3');
  expect(before.bare).toBeGreaterThan(0);
  expect(viewOf(table.description(), window, before).layout).toBe(before.layout);
});

test('a plan has room for two moves on a short upright phone, however tall the columns are', () => {
  const description = SCENES['a plan']().description();
  const heading = 34;
  const line = 38;
  const frame = fit(phone(390, 600), {});
  const { piles } = layout(parseBoard(TALLEST), frame);
  expect(footOf(description, frame, piles).coachBox.height).toBeGreaterThan(heading + 2 * line);
});

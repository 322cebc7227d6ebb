import { isHome } from '../../src/engine/pile';
import '../support/pixi-in-node';
import fc from 'fast-check';
import { gsap } from 'gsap';
import { Container, Texture } from 'pixi.js';
import { expect, test } from 'vitest';
import { CASCADES } from '../../src/contract/looks';
import { legalMoves } from '../../src/engine/move';
import { parseBoard } from '../../src/formats/board';
import { viewOf } from '../../src/layout/view';
import { Carry } from '../../src/scene/carry';
import { Deck } from '../../src/scene/deck';
import { Flights } from '../../src/scene/flights';
import { card, pile, SORTED } from '../support/boards';
import { gameAt, headless, viewport } from '../support/headless';
import { SEEDED } from '../support/random-play';

gsap.ticker.remove(gsap.updateRoot);
let time = gsap.globalTimeline.time();

function blankTextures(size) {
  const blank = Texture.EMPTY;
  const set = { faces: Array(52).fill(blank), back: blank, shadow: blank, liftShadow: blank, size, ratio: 1 };
  return { column: set, top: set };
}

const pictureOf = ({ cards }) =>
  cards
    .flatMap(({ low, high }) => [low, high])
    .map(({ x, y, scale, rotation, zIndex }) => scale.y && [x, y, scale.x, rotation, zIndex])
    .join(' ');

/** The bus, the flights and the 52 sprites, on a clock that only the test turns. */
function staged(start) {
  const table = headless(start);
  const flights = new Flights();
  const deck = new Deck(new Container());
  const wholeDeck = new Deck(new Container());
  let textures;
  let screen = viewport(1440, 900);
  let view;
  const show = (events) => {
    view = viewOf(table.description(), screen, view);
    flights.follow(view, events);
  };
  table.subscribe((_, events) => show(events));
  show([]);
  const pass = (seconds) => {
    time += seconds;
    gsap.updateRoot(time);
    if (textures?.column.size !== view.frame.card) textures = blankTextures(view.frame.card);
    deck.draw(flights.flyers, textures, view.frame, flights.isMoving);
    // New textures have every card drawn again, so this deck passes over none.
    wholeDeck.draw(flights.flyers, { ...textures }, view.frame, flights.isMoving);
    expect(pictureOf(deck)).toBe(pictureOf(wholeDeck));
  };
  const resize = (...size) => {
    screen = viewport(...size);
    show([]);
  };
  return { ...table, flights, deck, pass, resize, view: () => view };
}

function expectAtRest({ flights, deck, view }) {
  const { layout, frame } = view();
  expect(flights.isMoving).toBe(false);
  for (const { cards, pile } of layout.piles) {
    for (const each of isHome(pile) ? cards.slice(-1) : cards) {
      const sprite = deck.cards[each].low;
      const goal = layout.goals[each];
      const drawn = [sprite.x - frame.card.width / 2, sprite.y - frame.card.height / 2];
      expect(drawn).toEqual([expect.closeTo(goal.x), expect.closeTo(goal.y)]);
      expect([sprite.visible, Math.floor(sprite.zIndex), sprite.rotation, sprite.scale.x]).toEqual([
        true,
        goal.depth,
        0,
        1,
      ]);
      expect(deck.cards[each].high.visible).toBe(false);
    }
  }
}

const ACTS = {
  move(stage, pick) {
    const moves = legalMoves(stage.position());
    if (moves.length > 0) stage.dispatch({ type: 'drop', ...moves[pick % moves.length] });
  },
  tap: (stage, pick) => stage.dispatch({ type: 'tap', pile: 0, card: pick % 52 }),
  drag(stage, pick) {
    stage.dispatch({ type: 'lift', card: stage.position().piles[pick % 8].at(-1) ?? 0, by: 'drag' });
    if (stage.view().table.hand.held)
      new Carry(stage.flights.pickUp(stage.view().held), 30, false).step({ x: pick % 900, y: 50 }, 0.02);
  },
  deal: (stage, pick) =>
    stage.dispatch({
      type: 'deal',
      last: 'put-aside',
      game: gameAt(pick % 2 ? parseBoard(SORTED) : 1 + (pick % 999), `${pick}`),
    }),
  cascade: (stage, pick) =>
    stage.dispatch({ type: 'set', settings: { cascade: CASCADES[pick % CASCADES.length] } }),
  resize: (stage, pick) => stage.resize(320 + (pick % 1200), 320 + (pick % 701)),
  ...Object.fromEntries(
    ['undo', 'redo', 'restart', 'finish', 'pause'].map((type) => [type, (stage) => stage.do(type)]),
  ),
};

test('random commands at random moments leave every sprite on its goal', () => {
  const act = fc.constantFrom('move', 'move', 'undo', 'finish', ...Object.keys(ACTS));
  const steps = fc.array(fc.tuple(act, fc.nat(), fc.constantFrom(0, 0.004, 0.02, 0.1, 0.4, 2.5)), {
    maxLength: 40,
    size: 'max',
  });
  const settles = (isSorted, script) => {
    const stage = staged(isSorted ? parseBoard(SORTED) : 6729);
    for (const [name, pick, seconds] of script) {
      ACTS[name](stage, pick);
      stage.pass(seconds);
    }
    stage.dispatch({ type: 'put-back' });
    stage.pass(10);
    expectAtRest(stage);
  };
  fc.assert(fc.property(fc.boolean(), steps, settles), { ...SEEDED, numRuns: 200 });
});

test('an undo turns a card round in mid-air, with no jump', () => {
  const stage = staged(6729);
  stage.pass(5);
  const { pose } = stage.flights.flyers[card('AS')];
  stage.tap('AS');
  for (let frame = 0; frame < 8; frame++) stage.pass(1 / 60);
  const midAir = { ...pose };
  expect(midAir.lift).toBeGreaterThan(0.5);
  stage.do('undo');
  stage.pass(1 / 60);
  expect(pose.x).toBeGreaterThan(midAir.x);
  expect(pose.x - midAir.x).toBeLessThan(100);
  stage.pass(1);
  expectAtRest(stage);
});

test('in the cascade a card keeps its place and depth until it takes off', () => {
  const stage = staged(parseBoard(SORTED));
  stage.pass(5);
  const king = stage.flights.flyers[card('KS')];
  const before = [{ ...king.pose }, king.depth];
  stage.do('finish');
  stage.pass(0.5);
  expect([king.pose, king.depth]).toEqual(before);
  stage.pass(10);
  expect(king.pose).not.toEqual(before[0]);
});

test('in the cascade a foundation shows the last card to land, and no other', () => {
  const stage = staged(parseBoard(SORTED));
  stage.pass(5);
  stage.do('finish');
  let most = 0;
  for (let frame = 0; frame < 110; frame++) {
    stage.pass(1 / 60);
    const spades = stage.position().piles[pile('hs')];
    const home = stage.view().layout.goals[spades[0]];
    const landed = spades.filter(
      (each) =>
        stage.flights.flyers[each].depth < 100 && Math.abs(stage.flights.flyers[each].pose.y - home.y) < 0.01,
    );
    expect(landed.filter((each) => stage.deck.cards[each].low.scale.x > 0)).toEqual(landed.slice(-1));
    most = landed.length;
  }
  expect(most).toBeGreaterThan(10);
});

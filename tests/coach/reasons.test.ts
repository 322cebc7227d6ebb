// Each fact of a lesson is checked on the bare piles, without the code that derives it.
import { expect, test } from 'vitest';
import { balanceOf, roomBack } from '../../src/coach/balance';
import { faultsIn } from '../../src/coach/faults/faults';
import { lineOfMoves } from '../../src/coach/line';
import { missesIn } from '../../src/coach/misses';
import { candidatesIn, trimmed } from '../../src/coach/plan-candidates';
import { aimsOf, purposeOf } from '../../src/coach/purposes';
import { bestToCome, narrowPlaceOf, slideOf, withDigFinished } from '../../src/coach/turning-point';
import { isRed, rankOf, suitOf } from '../../src/engine/card';
import { choicesOf } from '../../src/engine/choices';
import { deal } from '../../src/engine/deal';
import { isLegal, play } from '../../src/engine/move';
import { FIRST_CELL, FIRST_HOME } from '../../src/engine/pile';
import { replay } from '../../src/formats/notation';
import { seededDraw } from '../support/careless';
import { wayToWin } from '../support/wins';

const columns = ({ piles }) => piles.slice(0, 8);
const cells = ({ piles }) => piles.slice(FIRST_CELL, FIRST_CELL + 4).flat();
const homes = ({ piles }) => piles.slice(FIRST_HOME).flat();
const tops = (position) => columns(position).flatMap((column) => column.slice(-1));
const spaces = (position) => 8 - tops(position).length;
const room = (position) => spaces(position) + 4 - cells(position).length;
const fits = (card, parent) => rankOf(card) === rankOf(parent) - 1 && isRed(card) !== isRed(parent);
const endOf = ({ positions }) => positions.at(-1);
const hasParent = (position, card) => tops(position).some((top) => fits(card, top));
const isNext = (home, card) =>
  home.filter((each) => suitOf(each) === suitOf(card)).length === rankOf(card) - 1;

function over(position, card) {
  const column = columns(position).find((each) => each.includes(card));
  return column?.slice(column.indexOf(card) + 1);
}

const builds = ({ positions }, card, parent) =>
  positions.slice(1).some((each) => over(each, parent)?.[0] === card);
const everLeads = ({ positions }, card) =>
  positions.some((each) => columns(each).some(([first]) => first === card));
const everParks = ({ positions }, card) => positions.some((each) => cells(each).includes(card));

/** The cards that get home with no other move. */
function free(position) {
  const home = homes(position);
  const piles = position.piles.slice(0, FIRST_HOME).map((pile) => [...pile]);
  for (;;) {
    const pile = piles.find((each) => each.length > 0 && isNext(home, each.at(-1)));
    if (!pile) return home;
    home.push(pile.pop());
  }
}

const freedOnlyBy = (plan, end, cards) =>
  cards.length > 0 && cards.every((card) => free(endOf(plan)).includes(card) && !free(end).includes(card));
const lifts = (line, card) => line.moves.some((move) => move.card === card);

const IS_TRUE = {
  'covered-place': ({ card, parent, child }, { start, end, plan }) =>
    tops(start).includes(parent) &&
    over(end, parent)[0] === card &&
    !hasParent(end, child) &&
    builds(plan, child, parent),
  'removed-place': ({ parent, child }, { start, end, plan }) =>
    tops(start).includes(parent) && cells(end).includes(parent) && builds(plan, child, parent),
  'too-long': ({ card, other, count, limit }, { start, played, plan }) => {
    const built = played.positions[played.moves.findLastIndex((move) => move.card === card) + 1];
    return (
      over(built, other).includes(card) &&
      !over(start, other).includes(card) &&
      count === over(built, other).length + 1 &&
      limit === (5 - cells(built).length) * 2 ** spaces(built) &&
      count > limit &&
      lifts(plan, other)
    );
  },
  pinned: ({ card, other }, { start, end, plan }) => {
    const column = columns(start).findIndex((each) => each.at(-1) === other);
    return over(end, other)[0] === card && plan.positions.some(({ piles }) => !piles[column].includes(other));
  },
  parked: ({ card, parent }, { end, played, plan }) =>
    cells(end).includes(card) &&
    played.moves.some((move, step) => move.card === card && tops(played.positions[step]).includes(parent)) &&
    builds(plan, card, parent),
  'place-near': ({ card, parent, isCell }, { start, end, plan }) =>
    (isCell ? cells(end) : columns(end).map(([first]) => first)).includes(card) &&
    over(start, parent).length > 0 &&
    builds(plan, card, parent),
  needless: ({ card }, { start, end, plan }) =>
    cells(end).includes(card) && !cells(start).includes(card) && !lifts(plan, card),
  buried: ({ card, count }, { start, end }) =>
    isNext(homes(end), card) && over(end, card).length === count && count > over(start, card).length,
  chased: ({ card, next, count }, { start, end, plan }) =>
    freedOnlyBy({ positions: [end] }, start, [card]) &&
    !free(endOf(plan)).includes(card) &&
    next === card + 4 &&
    over(end, next).length === count,
  undug: ({ card, count }, { start, end }) =>
    over(end, card).length === count && count < over(start, card).length && count > room(end),
  rushed: ({ card, child }, { end, played }) =>
    lifts(played, card) &&
    homes(end).includes(card) &&
    fits(child, card) &&
    !homes(end).includes(child) &&
    !hasParent(end, child) &&
    !columns(end)
      .flat()
      .some((parent) => fits(child, parent) && over(end, parent)[0] === child),
  stranded: ({ cards }, { end, played }) =>
    spaces(end) === 0 &&
    cards.every(
      (card) =>
        cells(end).includes(card) &&
        !hasParent(end, card) &&
        !isNext(homes(end), card) &&
        lifts(played, card),
    ),
  plugged: ({ card, isKing }, { end }) =>
    columns(end).some((column) => column.join() === String(card)) &&
    !hasParent(end, card) &&
    isKing === (rankOf(card) === 13),
  'take-back': ({ card, child }, { start, end, plan }) =>
    homes(start).includes(card) && homes(end).includes(card) && builds(plan, child, card),
  'missed-column': ({ card }, { start, played, plan }) => {
    const column = columns(start).findIndex(([first]) => first === card);
    const empties = ({ positions }) => positions.some(({ piles }) => piles[column].length === 0);
    return empties(plan) && !empties(played);
  },
  'better-dig': ({ card, isAll }, { start, end, plan }) => {
    const last = endOf(plan);
    const placed = over(start, card).filter(
      (each) =>
        free(last).includes(each) ||
        columns(last)
          .flat()
          .some((parent) => fits(each, parent) && over(last, parent)[0] === each),
    );
    const share = placed.length / over(start, card).length;
    return freedOnlyBy(plan, end, [card]) && share > 0.5 && isAll === (share === 1);
  },
  'way-out': ({ card, parent }, { start, end, plan }) =>
    cells(end).includes(card) && over(start, parent).length > 0 && over(endOf(plan), parent)[0] === card,
  'last-cell': ({ card, other, cards }, { end, plan }) =>
    cells(end).length === 4 &&
    cells(end).includes(card) &&
    everParks(plan, other) &&
    freedOnlyBy(plan, end, cards),
  'last-space': ({ card, other, cards }, { end, played, plan }) =>
    spaces(end) === 0 && everLeads(played, card) && everLeads(plan, other) && freedOnlyBy(plan, end, cards),
  'other-space': ({ card, other }, { start, played, plan }) =>
    spaces(start) === 1 && card !== other && everLeads(played, card) && everLeads(plan, other),
  overlooked: ({ card, parent }, { start, end, plan }) =>
    over(plan.positions[1], parent)[0] === card &&
    room(plan.positions[1]) >= room(start) &&
    room(end) < room(start),
  'missed-cards': ({ cards }, { end, plan }) => freedOnlyBy(plan, end, cards),
};

const reasonsIn = (contrast) => [...faultsIn(contrast), ...missesIn(contrast)];

function randomLine(start, draw) {
  const moves = [];
  let position = start;
  for (let left = 1 + draw(5); left > 0 && choicesOf(position).length > 0; left--) {
    moves.push(choicesOf(position)[draw(choicesOf(position).length)]);
    position = play(position, moves.at(-1));
  }
  return lineOfMoves(start, moves);
}

/** Pairs of lines from the positions of some won games. */
function* pairs() {
  const draw = seededDraw(4);
  for (let number = 1; number <= 12; number++) {
    const way = lineOfMoves(deal(number), replay(deal(number), wayToWin(deal(number))).moves);
    for (const [step, start] of way.positions.slice(0, 60).entries()) {
      const played = randomLine(start, draw);
      const winning = lineOfMoves(start, way.moves.slice(step, step + 1 + draw(8)));
      for (const plan of [randomLine(start, draw), winning])
        if (plan.moves.length > 0) yield { start, end: endOf(played), played, next: [], plan };
    }
  }
}

test('every reason is true of the moves, and every kind occurs', () => {
  const kinds = new Set();
  for (const pair of pairs())
    for (const reason of reasonsIn(pair)) {
      expect(IS_TRUE[reason.kind](reason, pair), JSON.stringify([reason, pair.played.moves])).toBe(true);
      kinds.add(reason.kind);
    }
  expect([...kinds].sort()).toEqual(Object.keys(IS_TRUE).sort());
});

test('nothing is held against moves that the plan makes too', () => {
  for (const { played } of pairs())
    expect(reasonsIn({ played, next: [], plan: played }), JSON.stringify(played.moves)).toEqual([]);
});

test('nothing is missed that the game went on to do', () => {
  for (const { start, plan } of pairs()) {
    const next = plan.positions.slice(1);
    expect(missesIn({ played: lineOfMoves(start, []), next, plan }), JSON.stringify(plan.moves)).toEqual([]);
  }
});

const IS_AIM = {
  column: ({ count }, start, plan) =>
    count > 0 &&
    count ===
      columns(endOf(plan)).filter((cards, column) => cards.length < 1 && start.piles[column].length > 0)
        .length,
  'column-for': ({ card }, start, plan) =>
    plan.positions.some((each) =>
      columns(each).some(([first], column) => first === card && columns(start)[column].length > 0),
    ),
  frees: ({ cards }, start, plan) => freedOnlyBy(plan, start, cards),
  unparks: ({ cards }, start, plan) =>
    cards.every((card) => cells(start).includes(card) && over(endOf(plan), card)),
};

const IS_PURPOSE = {
  frees: ({ cards }, before, { positions: [after] }) => freedOnlyBy({ positions: [after] }, before, cards),
  empties: (_, before, { positions: [after] }, { from }) =>
    spaces(after) >= spaces(before) && columns(after)[from].length === 0,
  'frees-cell': (_, before, __, { card }) => cells(before).includes(card),
  'comes-back': (_, before, __, { card }) => homes(before).includes(card),
  'uncovers-place': ({ card, child }, before, rest) =>
    !tops(before).includes(card) && tops(rest.positions[0]).includes(card) && builds(rest, child, card),
  'makes-place': ({ card }, _, rest, { to }) => builds(rest, card, rest.positions[0].piles[to].at(-1)),
  digs: ({ card }, before, rest, move) =>
    over(before, card).includes(move.card) && free(endOf(rest)).includes(card),
  uncovers: ({ card }, before, rest) =>
    !tops(before).includes(card) && tops(rest.positions[0]).includes(card),
};

test('a trimmed plan gains no less, and does what is said of it and of each move', () => {
  const kinds = new Set();
  for (const { start, plan: whole } of pairs()) {
    const candidate = candidatesIn(start, [whole.moves]).at(-1);
    const { turns, gain } = trimmed(start, candidate);
    const movesFrom = (done) => turns.slice(done).flatMap((turn) => turn.moves);
    const plan = lineOfMoves(start, movesFrom(0));
    expect(gain).toBeGreaterThanOrEqual(candidate.gain);
    expect(plan.moves.every((move, step) => isLegal(plan.positions[step], move))).toBe(true);
    for (const aim of aimsOf(plan)) {
      expect(IS_AIM[aim.kind](aim, start, plan), JSON.stringify([aim, plan.moves])).toBe(true);
      kinds.add(aim.kind);
    }
    for (const [done, { moves, after }] of turns.entries()) {
      const before = turns[done - 1]?.after ?? start;
      const purpose = purposeOf(start, turns, done);
      if (!purpose) continue;
      const rest = lineOfMoves(after, movesFrom(done + 1));
      expect(
        IS_PURPOSE[purpose.kind](purpose, before, rest, moves[0]),
        JSON.stringify([purpose, moves]),
      ).toBe(true);
      kinds.add(purpose.kind);
    }
  }
  expect(kinds).toEqual(new Set(Object.keys({ ...IS_AIM, ...IS_PURPOSE })));
});

test('the balance counts the room and the cards, and says when the room came back', () => {
  for (const { start, end } of pairs()) {
    const balance = balanceOf(start, end);
    expect(balance.after).toEqual({ cells: 4 - cells(end).length, spaces: spaces(end) });
    expect(new Set(balance.freed)).toEqual(new Set(free(end).filter((card) => !free(start).includes(card))));
  }
  const after = (words) => replay(deal(1), words.split(' ')).after;
  const spent = balanceOf(deal(1), after('1a 2b'));
  const back = (...later) => roomBack(spent, later);
  expect([
    back(),
    back(after('1a 2b 3c')),
    back(after('1a 2b 3c'), after('1a')),
    back(after('1a'), deal(1), after('1a')),
  ]).toEqual([undefined, { kind: 'none' }, { kind: 'some' }, { kind: 'all', later: 2 }]);
});

test('the turning point is the stretch that cost the most, with no idle move at either end', () => {
  const line = lineOfMoves(deal(1), replay(deal(1), ['1a', 'ab', '2a', '3c', 'ad', 'da']).moves);
  const slide = (chances, won = 6) => slideOf(line, chances, won, 0.3);
  expect(slide([0.9, 0.89, 0.89, 0.6, 0.3, 0.3, 0.3])).toMatchObject({ from: 2, to: 4 });
  expect(slide([0.9, 0.8, 0.8, 0.9, 0.7, 0.7, 0.7])).toBeUndefined();
  expect(slide([0.9, 0.9, 0.9, 0.9, 0.1, 0.1, 0.1], 1)).toMatchObject({ from: 1, to: 4 });
});

test('a fall that was made good is not what lost the game', () => {
  const line = lineOfMoves(deal(1), replay(deal(1), ['1a', 'ab', '2a', '3c', 'ad', 'da']).moves);
  const chances = [0.9, 0.1, 0.8, 0.8, 0.8, 0.8, 0.4];
  expect(slideOf(line, chances, 6, 0.15, bestToCome(chances))).toMatchObject({ from: 5, to: 6 });
});

test('a stretch takes in the rest of a dig, and nothing else', () => {
  const finished = (words) =>
    withDigFinished(lineOfMoves(deal(1), replay(deal(1), words.split(' ')).moves), { from: 0, to: 1 });
  expect(['6a 6b 6h 6h 1c', '6a 1b 6c 6h'].map(finished)).toEqual([
    { from: 0, to: 4 },
    { from: 0, to: 1 },
  ]);
});

test('a narrow place is one that was low, and was then left for safety', () => {
  expect(
    [
      [0.6, 0.2, 0.5, 0.95],
      [0.6, 0.5, 0.95],
      [0.95, 0.2, 0.5],
    ].map((chances) => narrowPlaceOf(chances, 0.9)),
  ).toEqual([{ from: 1, to: 3 }, undefined, undefined]);
});

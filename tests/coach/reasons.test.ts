// Each fact of a lesson is checked on the bare piles, without the code that derives it.
import { expect, test } from 'vitest';
import { ledgerOf, roomBack } from '../../src/coach/ledger';
import { lineOfMoves, reasonsAgainst } from '../../src/coach/reasons';
import { narrowPlaceOf, slideOf } from '../../src/coach/turning-point';
import { isRed, rankOf, suitOf } from '../../src/engine/card';
import { choicesOf } from '../../src/engine/choices';
import { deal } from '../../src/engine/deal';
import { play } from '../../src/engine/move';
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

const IS_TRUE = {
  'covered-place': ({ card, parent, child }, { start, end, plan }) =>
    tops(start).includes(parent) &&
    over(end, parent)[0] === card &&
    card !== child &&
    builds(plan, child, parent),
  'removed-place': ({ parent, child }, { start, end, plan }) =>
    tops(start).includes(parent) && !over(end, parent) && builds(plan, child, parent),
  parked: ({ card, parent }, { end, played, plan }) =>
    cells(end).includes(card) &&
    played.moves.some((move, step) => move.card === card && tops(played.positions[step]).includes(parent)) &&
    builds(plan, card, parent),
  pinned: ({ card, other }, { start, end, plan }) =>
    tops(start).includes(other) &&
    over(end, other)[0] === card &&
    plan.moves.some((move) => move.card === other),
  overlooked: ({ card, parent }, { start, end, plan }) =>
    over(plan.positions[1], parent)[0] === card &&
    room(plan.positions[1]) >= room(start) &&
    room(end) < room(start),
  'last-cell': ({ card, other }, { end, plan }) =>
    cells(end).length === 4 && cells(end).includes(card) && everParks(plan, other),
  'last-space': ({ card, other }, { end, played, plan }) =>
    spaces(end) === 0 && everLeads(played, card) && everLeads(plan, other),
  buried: ({ card, count }, { start, end }) =>
    isNext(homes(end), card) && over(end, card).length === count && count > over(start, card).length,
  undug: ({ card, count }, { start, end }) =>
    over(end, card).length === count && count < over(start, card).length && count > room(end),
  rushed: ({ card, child }, { end, played }) =>
    played.moves.some((move) => move.card === card) &&
    homes(end).includes(card) &&
    fits(child, card) &&
    !homes(end).includes(child) &&
    !columns(end)
      .flat()
      .some((parent) => fits(child, parent) && over(end, parent)[0] === child),
  stranded: ({ cards }, { end, played }) =>
    cards.every(
      (card) =>
        cells(end).includes(card) && !hasParent(end, card) && played.moves.some((move) => move.card === card),
    ),
  plugged: ({ card, isKing }, { end }) =>
    columns(end).some(([first]) => first === card) &&
    !hasParent(end, card) &&
    isKing === (rankOf(card) === 13),
  'missed-cards': ({ cards }, { end, plan }) =>
    cards.every((card) => free(endOf(plan)).includes(card) && !free(end).includes(card)),
  'missed-column': (_, { start, end, plan }) => spaces(endOf(plan)) > Math.max(spaces(start), spaces(end)),
};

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
  for (let number = 1; number <= 25; number++) {
    const way = lineOfMoves(deal(number), replay(deal(number), wayToWin(deal(number))).moves);
    for (const start of way.positions.slice(0, 60)) {
      const played = randomLine(start, draw);
      yield { start, end: endOf(played), played, plan: randomLine(start, draw) };
    }
  }
}

test('every reason is true of the moves, and every kind occurs', () => {
  const kinds = new Set();
  for (const pair of pairs())
    for (const reason of reasonsAgainst(pair.played, pair.plan)) {
      expect(IS_TRUE[reason.kind](reason, pair), JSON.stringify([reason, pair.played.moves])).toBe(true);
      kinds.add(reason.kind);
    }
  expect([...kinds].sort()).toEqual(Object.keys(IS_TRUE).sort());
});

test('nothing is held against moves that the plan makes too', () => {
  for (const { played } of pairs())
    expect(reasonsAgainst(played, played), JSON.stringify(played.moves)).toEqual([]);
});

test('the ledger counts the room and the cards, and says when the room came back', () => {
  for (const { start, end } of pairs()) {
    const ledger = ledgerOf(start, end);
    expect(ledger.after).toEqual({ cells: 4 - cells(end).length, spaces: spaces(end) });
    expect(new Set(ledger.freed)).toEqual(new Set(free(end).filter((card) => !free(start).includes(card))));
  }
  const after = (words) => replay(deal(1), words.split(' ')).after;
  const spent = ledgerOf(deal(1), after('1a 2b'));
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

test('a narrow place is one that was low, and was then left for safety', () => {
  expect(
    [
      [0.6, 0.2, 0.5, 0.95],
      [0.6, 0.5, 0.95],
      [0.95, 0.2, 0.5],
    ].map((chances) => narrowPlaceOf(chances, 0.9)),
  ).toEqual([{ from: 1, to: 3 }, undefined, undefined]);
});

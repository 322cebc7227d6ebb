import { expect, test } from 'vitest';
import { movesTo } from '../../src/chances/moves';
import { PANEL } from '../../src/chances/panel';
import { isWonBoard, playOut } from '../../src/chances/playing';
import { deal } from '../../src/engine/deal';
import { FIRST_CELL } from '../../src/engine/pile';
import { isDecided } from '../../src/engine/position';
import { rulesOf } from '../../src/engine/rules';
import { makeMoves, replay } from '../../src/formats/notation';
import { answerOf } from '../support/advised';
import { DEAD_END_MOVES } from '../support/boards';
import { wayToWin } from '../support/wins';

const chanceOf = (position) => answerOf(undefined, { position, mode: 'chance' }).chance;

test.each([
  {},
  { cells: 2 },
  { game: 'bakers' },
  { game: 'eight-off' },
  { game: 'seahaven' },
  { game: 'forecell' },
])('in %j the engine allows every move of the panel, and agrees on which games are won', (choice) => {
  const outcomes = PANEL[0].flatMap((player, seat) =>
    [seat + 1, seat + 21].map((number) => {
      const start = deal(number, rulesOf(choice));
      const end = playOut(start, player);
      const { fault, after } = replay(start, makeMoves(start, movesTo(start, end)));
      expect([fault, isDecided(after)]).toEqual([undefined, isWonBoard(end)]);
      return isWonBoard(end);
    }),
  );
  expect(outcomes).toContain(true);
});

test('an estimate is the same whatever was asked before, and whichever cell a card lies in', () => {
  const { after } = replay(deal(9), ['6a']);
  const first = chanceOf(after);
  chanceOf(deal(1));
  const shifted = replay(after, ['ac']).after;
  expect(shifted.piles[FIRST_CELL]).toEqual([]);
  expect([chanceOf(after), chanceOf(shifted)]).toEqual([first, first]);
});

test('an estimate never claims a win or a loss', () => {
  const nearlyWon = replay(deal(58), wayToWin(deal(58)).slice(0, -5)).after;
  expect([nearlyWon, replay(deal(1), DEAD_END_MOVES).after].map(chanceOf)).toEqual([0.99, 0.01]);
});

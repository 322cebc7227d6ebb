import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealFor } from '../../src/club/dealing';
import { parseLink } from '../../src/club/link';
import { boardText, movesText, positionLink, replayLink, tableLink } from '../../src/club/share';
import { deal } from '../../src/engine/deal';
import { positionAt } from '../../src/engine/history';
import { legalMoves } from '../../src/engine/move';
import { makeBoard } from '../../src/formats/board';
import { parsePaste } from '../../src/formats/paste';
import { WIN_6729 } from '../support/boards';
import { complaint } from '../support/faults';
import { headless } from '../support/headless';
import { positions, SEEDED } from '../support/random-play';

const BOARD = makeBoard(deal(6729));

test.each([
  `#6729 A. Player\n${WIN_6729.join(' ')}`,
  `6729 ${WIN_6729.join(' ')}`,
  `Solutions\nFreeCell game no. 6,729\n\n${WIN_6729.join('\n')}`,
  `${BOARD}\n\n${WIN_6729.join(' ')}`,
  `Game #6729\n${BOARD}\n${WIN_6729.join('\n')}`,
  JSON.stringify({ deal: 6729, verdict: 'winnable', moves: WIN_6729 }),
])('a table and its solution are told apart: %#', (text) => {
  expect(parsePaste(text)).toMatchObject({ start: deal(6729), solution: { isWin: true } });
});

test('a wrong paste gets the reader’s own message', () => {
  expect(complaint(() => parsePaste(`${BOARD.replace('KC', 'KS')}\n2h 8h 52`))).toMatch(
    'Line 4: KS (king of spades) appears twice',
  );
  expect(complaint(() => parsePaste('hello'))).toMatch('No board or table number');
  expect(parsePaste('Hard 575')).toEqual({ start: deal(575, 3), number: 575, solution: undefined });
});

test('whatever is shared comes back as the same cards', () => {
  const comesBack = (start, picks) => {
    const table = headless(start);
    for (const pick of picks) {
      const moves = legalMoves(table.position());
      if (moves.length > 0) table.dispatch({ type: 'drop', ...moves[pick % moves.length] });
    }
    const { game } = table.state();
    const opened = (link) => positionAt(dealFor(parseLink(link), {}).game.history);
    const pasted = parsePaste(movesText(game));
    expect(opened(tableLink(game))).toEqual(game.history.start);
    for (const position of [
      opened(positionLink(game)),
      opened(replayLink(game)),
      parsePaste(boardText(game)).start,
      pasted.solution?.after ?? pasted.start,
    ]) {
      expect(position).toEqual(table.position());
    }
  };
  fc.assert(
    fc.property(fc.oneof(positions, fc.integer({ min: 1, max: 9999 })), fc.array(fc.nat()), comesBack),
    SEEDED,
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { positionAt } from '../../src/engine/history';
import { legalMoves } from '../../src/engine/move';
import { HARD } from '../../src/engine/rules';
import { makeBoard } from '../../src/formats/board';
import { parsePaste } from '../../src/formats/paste';
import { parseLink } from '../../src/links/link';
import { parsePasted } from '../../src/links/pasted';
import { boardText, movesText, positionLink, replayLink, tableLink } from '../../src/links/share';
import { dealFor } from '../../src/tables/dealing';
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
  expect(parsePaste('Hard 575')).toEqual({ start: deal(575, HARD), number: 575, solution: undefined });
});

test('a typo that looks like a move is named, with its line', () => {
  const plain = makeBoard(deal(617)).split('\n').slice(2).join('\n').replaceAll(': ', '');
  for (const text of [plain, `${plain}\n\n83 53 6a`])
    expect(complaint(() => parsePaste(text.replace('5S', '55')))).toBe('Line 5: “55” is not a card.');
});

test.each([
  ['That was a hard one: #21480', 21480, 4],
  ['#21480 hard as nails', 21480, 4],
  ['As hard as it gets, game 21,480', 21480, 4],
  ['FreeCell 2026 open, table 17264', 17264, 4],
  ['Club night 2026-12-25\nNo. 617', 617, 4],
  ['FreeCell 617, won in 87 moves', 617, 4],
  ['24', 24, 4],
  ['FreeCell #11 983', 11983, 4],
  ['Game 1 000 000', 1000000, 4],
  ['Can you beat 617?', 617, 4],
  ['#617 I only needed 3 cells', 617, 4],
  ['#617 not in hard mode', 617, 4],
  ['#575 in hard mode', 575, 3],
  ['#575 hard', 575, 3],
  ['#575 (hard)', 575, 3],
  ['Hard table 575', 575, 3],
  ['Cells: 3\n575', 575, 3],
  ['Game 575 with three cells', 575, 3],
  ['FreeCell 2026, 6729\n2h 8h 52', 6729, 4],
])('%j is table %i with %i cells', (text, number, cells) => {
  expect(parsePaste(text)).toMatchObject({ number, start: { rules: { cells } } });
});

test('two numbers with the same claim are not guessed between', () => {
  expect(complaint(() => parsePaste('FreeCell 2026 club night, 17264'))).toMatch('Both 2026 and 17264');
  expect(complaint(() => parsePaste('#617 or #6729?'))).toMatch('Both 617 and 6729');
  expect(complaint(() => parsePaste('My #1 favourite is game 617'))).toMatch('Both 1 and 617');
});

const LINK = 'https://example.org/freecell/#deal=6729';

test.each([
  `Try ${LINK}&moves=2h+8h+52, it is a good one!`,
  `(${LINK}&moves=2h+8h+52).`,
  `[my game](${LINK}&amp;moves=2h+8h+52&amp;replay)`,
  `<${LINK}&moves=2h+8h\n+52>`,
  `${LINK}&moves=2h 8h 52`,
  `Here: ${LINK}\n2h 8h 52`,
  ...[' bad luck', ' 52 is my best', '\n12:45', '`', '_', '|my game>', '—try it', '😀'].map(
    (tail) => `${LINK}&moves=2h+8h+52${tail}`,
  ),
  'Game 6729: 2h 8h 52',
  '#6729\nTime: 12:34\n2-h 8->h 5 to 2',
  '#6729\nFrom\tTo\n2\th\n8\th\n5\t2',
  '#6729\nMove a card from stack 1 to the foundations\n 2H 7D\nMove a card from stack 7 to the foundations\nMove 1 cards from stack 4 to stack 1',
])('a link or a number keeps its moves: %j', (text) => {
  expect(parsePasted(text, false)).toMatchObject({ table: { deal: 6729 }, moves: ['2h', '8h', '52'] });
});

test('Play leaves a whole win to be redone, and Watch needs moves', () => {
  const cursorOf = (text) => dealFor(parsePasted(text, false), {}).game.history.cursor;
  expect(cursorOf(`${LINK}&moves=${WIN_6729.join('+')}&replay`)).toBe(0);
  expect(cursorOf(`${LINK}&moves=2h+8h&replay`)).toBe(2);
  for (const text of [LINK, '#6729', BOARD])
    expect(complaint(() => parsePasted(text, true))).toMatch('no moves to watch');
});

test('whatever is shared comes back as the same cards', () => {
  const comesBack = (start, picks) => {
    const table = headless(start);
    for (const pick of picks) {
      const moves = legalMoves(table.position());
      if (moves.length > 0) table.dispatch({ type: 'drop', ...moves[pick % moves.length] });
    }
    const game = table.game();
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

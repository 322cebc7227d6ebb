import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal';
import { legalMoves } from '../../src/engine/move';
import { parseBoard } from '../../src/formats/board';
import { card, DEAD_END_MOVES, pile, SORTED, WIN_6729 } from '../support/boards';
import { gameAt, headless, LINK } from '../support/headless';
import { positions, SEEDED } from '../support/random-play';

test('on table 6729, three taps send two cards home and put the nine on the ten', () => {
  const table = headless();
  for (const name of ['AS', '2S', '9D']) table.tap(name);
  expect(table.pile('hs')).toBe('AS 2S');
  expect(table.pile('2')).toMatch(/TC 9D$/);
  expect([...'abcd'].map(table.pile).join('')).toBe('');
  expect(table.moves()).toBe(3);
});

test('undo inverts any move, and redo repeats it', () => {
  const inverts = (start) => {
    const table = headless(start);
    for (const { card, to } of legalMoves(start)) {
      table.dispatch({ type: 'drop', card, to });
      const after = table.position();
      expect(after).not.toEqual(start);
      table.do('undo', 'redo');
      expect(table.position()).toEqual(after);
      table.do('undo');
      expect(table.position()).toEqual(start);
    }
  };
  fc.assert(fc.property(positions, inverts), SEEDED);
});

test('a repeated command cannot move another card', () => {
  const table = headless();
  for (let times = 0; times < 2; times++) table.dispatch({ type: 'tap', pile: pile('2'), card: card('AS') });
  expect(table.moves()).toBe(1);
});

test('Restart keeps the moves as Redo, until a new move replaces them', () => {
  const table = headless();
  table.play(['2h', '8h']);
  table.do('restart');
  expect(table.position()).toEqual(deal(6729));
  table.do('redo');
  expect(table.pile('hs')).toBe('AS');
  table.play(['1a']);
  table.do('redo');
  expect(table.pile('hs')).toBe('AS');
});

test('Finish is one turn that counts every card, and only when it is offered', () => {
  const early = headless();
  early.do('finish');
  expect(early.moves()).toBe(0);
  const table = headless(parseBoard(SORTED));
  table.do('finish');
  expect([table.moves(), table.screen()]).toEqual([52, 'victory']);
  table.do('undo');
  expect([table.position(), table.screen()]).toEqual([parseBoard(SORTED), undefined]);
});

test('a dead end says so', () => {
  const table = headless(1);
  table.play(DEAD_END_MOVES);
  expect(table.status()).toContain('No legal move');
});

test('with "tap selects", a second tap moves, and one on the same column lets go', () => {
  const table = headless(6729, { tapSelects: true });
  table.tap('9D');
  table.tap('JH');
  expect(table.view().hand.held).toBeNull();
  table.tap('9D');
  table.dispatch({ type: 'tap', pile: pile('c') });
  expect(table.pile('c')).toBe('9D');
});

test('the clock runs from the first move until Finish is offered, but not paused, hidden or under a sheet', () => {
  const table = headless();
  table.wait(5000);
  table.tap('AS');
  table.wait(1000);
  for (const [stop, go] of [
    [{ type: 'pause' }, { type: 'pause' }],
    [
      { type: 'visibility', isHidden: true },
      { type: 'visibility', isHidden: false },
    ],
    [{ type: 'open', screen: { name: 'lobby' } }, { type: 'back' }],
  ]) {
    table.dispatch(stop);
    table.wait(60_000);
    table.dispatch(go);
    table.wait(1000);
  }
  table.play(WIN_6729.slice(1, -5));
  table.wait(60_000);
  expect(table.game().elapsed).toBe(4000);
});

test('nothing moves in a pause', () => {
  const table = headless();
  table.tap('AS');
  table.do('pause', 'undo', 'restart');
  table.tap('2S');
  expect(table.pile('hs')).toBe('AS');
});

test('New game asks before it gives up a started table, and a link puts it aside', () => {
  const table = headless();
  table.tap('AS');
  table.type('n');
  expect([table.screen(), table.state().request]).toEqual(['leave', null]);
  table.deal(LINK, gameAt(1, 'second'));
  table.dispatch({ type: 'resume', game: table.state().aside[0] });
  expect([table.pile('hs'), table.state().aside]).toEqual(['AS', []]);
});

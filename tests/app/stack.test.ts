import { expect, test } from 'vitest';
import { actionsOf } from '../../src/app/actions';
import { advised } from '../support/advised';
import { DEAD_END_MOVES, WIN_6729 } from '../support/boards';
import { FakeBrowser } from '../support/browser-in-memory';
import { headless, linked } from '../support/headless';
import { pose, puzzle } from '../support/puzzles';

const names = (table) => table.state().stack.map((entry) => entry.screen?.name ?? entry.kind);
const send = (table, ...types) => types.map((type) => table.dispatch({ type }));
const open = (table, ...screens) => screens.map((name) => table.dispatch({ type: 'open', screen: { name } }));
const reviewAnother = (table) =>
  table.dispatch({ type: 'review', game: linked(`#deal=1&moves=${DEAD_END_MOVES.join('+')}`) });

test('Back goes up one level from screens and activities alike, and Forward goes down again', () => {
  const table = headless();
  open(table, 'lobby', 'learn');
  pose(table, puzzle(1));
  open(table, 'keys');
  const whole = ['lobby', 'learn', 'puzzle', 'keys'];
  for (const depth of [3, 2, 1, 0, 0]) {
    send(table, 'back');
    expect(names(table)).toEqual(whole.slice(0, depth));
  }
  send(table, 'forward', 'forward', 'forward', 'forward', 'forward');
  expect(names(table)).toEqual(whole);
});

test('a screen that is open already is gone back to, with what it remembers', () => {
  const table = headless();
  open(table, 'lobby', 'learn');
  table.dispatch({ type: 'remember', values: { search: '617' } });
  open(table, 'rules', 'learn');
  expect(table.state().stack).toMatchObject([{}, { screen: { name: 'learn' }, memory: { search: '617' } }]);
});

test('neither Forward nor a reload asks a question again', async () => {
  const tab = await new FakeBrowser().open();
  open(tab, 'lobby', 'erase');
  expect(names(await tab.reload())).toEqual(['lobby']);
  send(tab, 'back', 'forward');
  expect(names(tab)).toEqual(['lobby']);
});

test('the lamp’s key in a review of another game leaves the win clean', () => {
  const table = advised();
  table.play(WIN_6729.slice(0, 1));
  reviewAnother(table);
  table.type('oo');
  table.type(['Escape']);
  table.play(WIN_6729.slice(1));
  expect(table.game().result).toMatchObject({ outcome: 'won', isClean: true });
});

test('the lobby over a review offers nothing that is about the game beneath', () => {
  const table = headless();
  table.play(['2h']);
  const inLobby = () => actionsOf(table.state()).flatMap(({ id, isInLobby }) => (isInLobby ? [id] : []));
  expect(inLobby()).toContain('review');
  reviewAnother(table);
  expect(inLobby()).toEqual(['share', 'bookmarks']);
  table.dispatch({ type: 'action', id: 'review' });
  expect([table.overlay().game.table.deal, table.game().help]).toEqual([1, []]);
});

test('Rewind’s explanation and its saving moves outlast a bookmark', () => {
  const table = advised(1);
  table.play(DEAD_END_MOVES);
  table.do('rewind');
  const { rewind } = table.state().play;
  const { card } = table.view();
  expect(table.status()).toContain('keep the win');
  table.do('bookmarks');
  table.dispatch({ type: 'bookmark', name: 'here' });
  send(table, 'back');
  expect([table.state().play.rewind, table.view().card]).toEqual([rewind, card]);
  expect(table.status()).toContain('keep the win');
});

test.each(['unchecked', 'no-language', 'unopened'])('the report %s closes no screen', (kind) => {
  const table = headless();
  open(table, 'lobby', 'settings');
  table.dispatch({ type: 'report', report: { kind } });
  expect(names(table)).toEqual(['lobby', 'settings']);
});

import { expect, test } from 'vitest';
import { WIN_6729 } from '../support/boards';
import { gameOf, headless } from '../support/headless';

function leave(table, order = {}) {
  table.dispatch({ type: 'order', order, confirmed: true });
  table.dispatch({ type: 'seat', game: gameOf(1, 'next') });
  return table.state().left?.result;
}

test('a win is recorded once, as soon as Finish is offered, and counts the cards still to go', () => {
  const table = headless();
  table.play(WIN_6729.slice(0, -6));
  const { result } = table.state().game;
  expect(result).toMatchObject({ outcome: 'won', moves: 94, isClean: true });
  table.do('restart');
  table.wait(5000);
  expect(leave(table)).toBe(result);
});

test.each([['undo', 'redo'], ['restart', 'redo'], ['hint']])(
  '%s keeps the win but not the clean mark',
  (...types) => {
    const table = headless();
    table.play(['2h']);
    table.do(...types);
    table.play(WIN_6729.slice(1));
    expect(table.state().game.result).toMatchObject({ outcome: 'won', isClean: false });
  },
);

test('leaving is a loss once a move has been made, even one that was undone', () => {
  expect(leave(headless())).toBeNull();
  const table = headless();
  table.play(['2h']);
  table.do('undo');
  expect(leave(table).outcome).toBe('lost');
});

test.each([{ byLink: true }, { kind: 'evening' }])(
  '%j puts a game aside, open until it is given up',
  (order) => {
    const table = headless();
    table.play(['2h']);
    expect(leave(table, order)).toBeUndefined();
    table.dispatch({ type: 'give-up', id: 'first' });
    expect(table.state()).toMatchObject({ aside: [], left: { id: 'first', result: { outcome: 'lost' } } });
  },
);

test('a move calls off a table that the solver is still checking', () => {
  const table = headless();
  table.dispatch({ type: 'order', order: { kind: 'shuffle' } });
  table.play(['2h']);
  expect(table.state().order).toBeNull();
});

test('reviewing a game before it is won costs its clean mark', () => {
  const table = headless();
  table.play(['2h']);
  table.dispatch({ type: 'review', game: table.state().game, isPlaying: false });
  expect(table.state().game.help).toEqual(['outlook']);
});

test.each([{ type: 'pause' }, { type: 'sheet', sheet: { name: 'menu' } }])(
  '%j calls off a Rewind under way',
  (command) => {
    const table = headless();
    table.play(['2h']);
    table.do('rewind');
    expect(table.state().isRewinding).toBe(true);
    table.dispatch(command);
    expect(table.state().isRewinding).toBe(false);
  },
);

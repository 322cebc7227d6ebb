import { expect, test } from 'vitest';
import { askFor } from '../../src/activities/activity';
import { shownGame } from '../../src/app/reviewed-games';
import { movesMade } from '../../src/engine/history';
import { positionLink, reviewLink } from '../../src/links/share';
import { anyGame } from '../../src/platform/dealer/dealer';
import { gradeOf } from '../../src/tables/grades';
import { newTable } from '../../src/tables/request';
import { WIN_6729 } from '../support/boards';
import { gameAt, headless, LINK, linked, NEW_GAME } from '../support/headless';

function leave(table, request = NEW_GAME) {
  table.deal(request, gameAt(1, 'next'));
  return table.state().justEnded[0]?.result;
}

test('a win is recorded once, as soon as Finish is offered, and counts the cards still to go', () => {
  const table = headless();
  table.play(WIN_6729.slice(0, -6));
  const { result } = table.game();
  expect(result).toMatchObject({ outcome: 'won', moves: 94, isClean: true });
  table.do('undo');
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
    expect(table.game().result).toMatchObject({ outcome: 'won', isClean: false });
  },
);

test('leaving is a loss once a move has been made, even one that was undone', () => {
  expect(leave(headless())).toBeNull();
  const table = headless();
  table.play(['2h']);
  table.do('undo');
  expect(leave(table).outcome).toBe('lost');
});

test.each([LINK, { use: 'new', table: { by: 'evening' } }])(
  '%j puts a game aside, open until it is given up',
  (request) => {
    const table = headless();
    table.play(['2h']);
    expect(leave(table, request)).toBeUndefined();
    table.dispatch({ type: 'give-up', id: 'first' });
    expect(table.state()).toMatchObject({
      aside: [],
      justEnded: [{ id: 'first', result: { outcome: 'lost' } }],
    });
  },
);

test('a move calls off a table that the solver is still checking', () => {
  const table = headless();
  table.dispatch(askFor(newTable({ by: 'lot', kind: 'shuffle' })));
  table.play(['2h']);
  expect(table.state().request).toBeNull();
});

test('reviewing a game before it is won costs its clean mark', () => {
  const table = headless();
  table.play(['2h']);
  table.dispatch({ type: 'review', game: table.game() });
  expect(table.game().help).toEqual(['outlook']);
});

test.each([{ type: 'pause' }, { type: 'open', screen: { name: 'lobby' } }])(
  '%j calls off a Rewind under way',
  (command) => {
    const table = headless();
    table.play(['2h']);
    table.dispatch({ type: 'rewind' });
    expect(table.state().play.rewind).toBe('seeking');
    table.dispatch(command);
    expect(table.state().play.rewind).toBeNull();
  },
);

test('Restart after a win is a new attempt with its own clock, and the first keeps its moves', () => {
  const table = headless();
  const win = (time) => {
    table.play(['2h']);
    table.wait(time);
    table.play(WIN_6729.slice(1));
    table.dispatch({ type: 'back' });
    return table.game();
  };
  const first = win(9000);
  table.do('restart');
  expect([table.state().justEnded, table.game().elapsed]).toEqual([[first], 0]);
  const second = win(4000);
  table.do('restart');
  expect([first.result, second.result]).toMatchObject([
    { time: 9000, isClean: true },
    { time: 4000, isClean: true },
  ]);
  expect(new Set([first.id, second.id, table.game().id]).size).toBe(3);
});

test('moves made after Finish is offered change no count that is told', () => {
  const table = headless();
  table.play([...WIN_6729.slice(0, -6), '4a']);
  table.do('finish');
  expect([movesMade(table.game().history).length, table.moves()]).toEqual([95, 94]);
  expect(table.status()).toContain('with 94 moves');
});

test('the first table is booked as the Easy one that it is', () => {
  const { table } = anyGame();
  expect([table.kind, gradeOf(table)]).toEqual(['easy', 'easy']);
});

test.each([
  ['its review link', reviewLink, ['outlook']],
  ['the review of its position', (game) => `${positionLink(game)}&review`, ['outlook']],
  ['the review of another table', () => '#deal=1&moves=1a&review', []],
])('an open game, and %s', (_, linkOf, help) => {
  const table = headless();
  table.play(['2h', '1a']);
  table.dispatch({ type: 'review', game: linked(linkOf(table.game())) });
  expect(table.game().help).toEqual(help);
});

test('a hint in a practice copy is help for the game that waits aside', () => {
  const table = headless();
  table.play(['2h', '1a']);
  table.deal(LINK, linked('#deal=6729&moves=2h+1a'));
  expect(table.state().aside[0].help).toEqual([]);
  table.do('hint');
  expect(table.state().aside[0].help).toEqual(['hint']);
});

test('a move after Undo starts a branch, and each turn keeps its clock and its maker', () => {
  const table = headless();
  table.play(['2h']);
  table.wait(1500);
  table.play(['8h']);
  table.do('undo');
  table.wait(1000);
  table.play(['1a']);
  expect(table.game().turns).toEqual([
    { parent: 0, moves: '2h', at: 0, by: 'player' },
    { parent: 1, moves: '8h', at: 15, by: 'player' },
    { parent: 1, moves: '1a', at: 25, by: 'player' },
  ]);
});

test('a paused game is still paused after a review', () => {
  const table = headless();
  table.play(['2h']);
  table.do('pause');
  table.dispatch({ type: 'review', game: gameAt(1, 'shared') });
  table.do('close');
  table.wait(5000);
  expect([table.status(), table.game().elapsed]).toEqual(['Paused.', 0]);
});

test('N in a review brings back the player’s own table before it asks about it', () => {
  const table = headless();
  table.play(['2h']);
  table.dispatch({ type: 'review', game: gameAt(1, 'shared') });
  table.type('n');
  expect([table.screen(), shownGame(table.state()).id]).toEqual(['leave', 'first']);
});

test('an evening that is dealt again says that its win stands, and one that was lost or practised does not', () => {
  const statusAfter = (outcome, isPractice = false) => {
    const table = headless();
    const game = linked('#date=2026-12-24');
    const earlier = { id: 'earlier', table: game.table, isPractice, result: { outcome, at: 0 } };
    table.dispatch({ type: 'book', book: { games: new Map([['earlier', earlier]]), unreadable: 0 } });
    table.deal(LINK, { ...game, startedAt: null });
    return table.status();
  };
  expect(statusAfter('won')).toContain('that win stands');
  expect(statusAfter('lost') + statusAfter('won', true)).not.toContain('that win stands');
});

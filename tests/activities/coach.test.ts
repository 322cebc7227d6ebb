import { expect, test } from 'vitest';
import { offersRewind } from '../../src/activities/game/rewind';
import { questionOf } from '../../src/app/on-table';
import { backsEarnedBy } from '../../src/book/backs';
import { summariesOf } from '../../src/book/book';
import { statisticsOf } from '../../src/book/statistics';
import { factOf } from '../../src/coach/knowledge';
import { deal } from '../../src/engine/deal';
import { positionAt } from '../../src/engine/history';
import { isWon } from '../../src/engine/position';
import { makeCard } from '../../src/formats/card';
import { recordOf } from '../../src/record/record';
import { dealFor } from '../../src/tables/dealing';
import '../../src/words/late-english';
import { honoursOf } from '../../src/screens/victory/honours';
import { Solver } from '../../src/solver/solver';
import { playAgain, tableAfter } from '../../src/tables/request';
import { advise, advised } from '../support/advised';
import { DEAD_END_MOVES, WIN_6729 } from '../support/boards';
import { gameAt, headless, LINK, linked, NOW } from '../support/headless';

/** These leave table 185 lost. */
const LOSS = ['1a', '2b', '3c', '4d'];

function beat(table, times) {
  for (let done = 0; done < times; done++) table.dispatch({ type: 'beat' });
}

test('Rewind bisects to the last winnable position, names the fatal move, and keeps Redo', () => {
  const played = headless(1);
  played.play(DEAD_END_MOVES);
  const table = advised(2);
  table.dispatch({ type: 'deal', last: 'put-aside', game: played.game() });
  table.do('rewind');
  expect([table.game().history.cursor, table.view().outlook]).toEqual([3, 'winnable']);
  expect(table.status()).toContain('The move that lost it: six of hearts to cell D.');
  expect(table.status()).toMatch(/can never be freed.*No cell or column can ever be emptied.*keep the win: /);
  table.do('redo');
  expect(table.status()).toContain('No legal move');
});

test('where the solver is not sure, Rewind says so and goes to the last proof', () => {
  const table = headless(185);
  table.play(LOSS);
  const { history } = table.game();
  const won = new Solver(10_000).solve(deal(185), 'fast');
  table.dispatch({ type: 'rewind' });
  for (const [cursor, verdict] of [
    [4, { kind: 'lost', positions: 2 }],
    [1, { kind: 'unknown' }],
    [2, { kind: 'unknown' }],
    [3, { kind: 'unknown' }],
  ]) {
    table.dispatch({
      type: 'answer',
      question: { position: positionAt(history, cursor), mode: 'fast' },
      answer: verdict,
    });
  }
  expect(table.game().history.cursor).toBe(4);
  table.dispatch({ type: 'answer', question: { position: deal(185), mode: 'fast' }, answer: won });
  expect([table.game().history.cursor, table.status()]).toEqual([
    0,
    expect.stringMatching(/proved winnable.*not sure/),
  ]);
});

test('a quiet loss offers Rewind only with the lamp on or after Hint', () => {
  const table = advised(deal(11982));
  table.play(['1a']);
  const offers = [offersRewind(table.state().play, table.state().settings)];
  for (const command of [
    { type: 'set', settings: { showsOutlook: true } },
    { type: 'set', settings: { showsOutlook: false } },
    { type: 'hint' },
  ]) {
    table.dispatch(command);
    offers.push(offersRewind(table.state().play, table.state().settings));
  }
  expect([offers, table.game().help]).toEqual([
    [false, true, false, true],
    ['hint', 'outlook'],
  ]);
});

test('par is the solver’s own short line, whatever else is known', () => {
  const table = advised(6729);
  table.play(WIN_6729);
  expect(factOf(table.state().play.knowledge, deal(6729)).par).toBe(
    new Solver(10_000).solve(deal(6729), 'short').line.length,
  );
});

test.each([
  [['2h'], { result: { outcome: 'lost' } }],
  [[], { result: null, isPractice: true }],
])('a game that the solver finishes after %j is no win', (moves, expected) => {
  const table = advised(6729);
  table.play(moves);
  table.dispatch({ type: 'show-me', confirmed: true });
  beat(table, 100);
  expect(isWon(table.position())).toBe(true);
  expect(table.game()).toMatchObject(expected);
});

test('the guide leads by taps through cells, a run and an empty column, to a winnable position', () => {
  const table = advised(2);
  table.dispatch({ type: 'deal', last: 'put-aside', game: { ...gameAt(6729, 'guided'), isGuided: true } });
  table.play(['1a']);
  expect(table.status()).toMatch(/own way.*Hint: /);
  table.do('undo');
  table.play(['2h', '8h', '52']);
  table.do('hint');
  expect(table.status()).toMatch(/^4 of 11/);
  table.play(['3c']);
  while (table.view().marks.hint) table.tap(makeCard(table.view().marks.hint.card));
  expect([table.pile('5'), table.view().outlook]).toEqual(['KC QD JS', 'winnable']);
  expect(table.status()).toMatch(/^That is every kind of move/);
  table.play(['7d']);
  expect(table.game().isGuided).toBe(false);
});

test('a win that began with the guide says so, and a table that suits the player follows it', () => {
  const afterWinning = (game) => {
    const table = advised(2);
    table.dispatch({
      type: 'deal',
      last: 'put-aside',
      game: { ...gameAt(6729, 'won'), isPractice: true, ...game },
    });
    while (!table.game().result) {
      if (!table.view().marks.hint) table.do('hint');
      table.tap(makeCard(table.view().marks.hint.card));
    }
    return [honoursOf(table.game(), [], {}, '2026-12-25').notes[0], tableAfter(table.game())];
  };
  expect(afterWinning({ isGuided: true })).toEqual([
    expect.stringMatching(/^That was the guided game/),
    { by: 'rated' },
  ]);
  expect(afterWinning({})).toEqual([expect.stringMatching(/^Practice/), { by: 'default', grade: 'tough' }]);
});

test('after a stray the guide leads on by hints, and bows out long before the win', () => {
  const table = advised(2);
  table.dispatch({ type: 'deal', last: 'put-aside', game: { ...gameAt(6729, 'guided'), isGuided: true } });
  table.play(['1a']);
  while (table.view().marks.hint) table.tap(makeCard(table.view().marks.hint.card));
  expect([table.moves(), table.view().outlook, table.status()]).toEqual([
    12,
    'winnable',
    expect.stringMatching(/^You have the idea/),
  ]);
  table.do('hint');
  table.tap(makeCard(table.view().marks.hint.card));
  expect(table.game().isGuided).toBe(false);
});

test('Rewind says that it does not know without the solver, and goes back once that is heard again', () => {
  const table = headless(1);
  table.play(DEAD_END_MOVES);
  table.do('rewind');
  table.dispatch({ type: 'solver-failed', failure: 'silent' });
  expect([table.moves(), table.status()]).toEqual([4, expect.stringContaining('does not know')]);
  advise(table);
  expect([table.moves(), table.status()]).toEqual([3, expect.stringContaining('The move that lost it')]);
});

test('Show me asks first where a counted game is at stake, and only there', () => {
  const sheetAfter = (moves) => {
    const table = advised(6729);
    table.play(moves);
    table.do('hint', 'show');
    beat(table, 1);
    return [table.screen(), table.moves()];
  };
  expect([sheetAfter(['2h']), sheetAfter([])]).toEqual([
    ['show-me', 1],
    [undefined, 1],
  ]);
});

test('a win that has moves of the solver’s counts, and sets no record', () => {
  const table = advised(6729);
  table.do('show');
  beat(table, 2);
  table.do('stop');
  table.play(WIN_6729.slice(2));
  const results = summariesOf([recordOf(table.game())]);
  expect(table.game().result).toMatchObject({ outcome: 'won', solverMoves: 2, isClean: false });
  expect(statisticsOf(results, '2026-12-25')).toMatchObject({
    won: 1,
    fastest: undefined,
    shortest: undefined,
  });
  expect(backsEarnedBy(results, 'first')).toEqual(['saffron']);
});

test('a late Rewind leaves the Leave sheet open, and the cards where they are', () => {
  const table = headless(1);
  table.play(DEAD_END_MOVES);
  table.do('rewind');
  table.type('n');
  const solver = new Solver(100_000);
  for (const cursor of [0, 1, 2, 3, 4]) {
    const position = positionAt(table.game().history, cursor);
    table.dispatch({
      type: 'answer',
      question: { position, mode: 'fast' },
      answer: solver.solve(position, 'fast'),
    });
  }
  expect([table.screen(), table.moves()]).toEqual(['leave', 4]);
});

test('a solver’s error is told, is no verdict, and Hint tries again', () => {
  const table = headless();
  table.do('hint');
  table.dispatch({ type: 'solver-failed', failure: 'error' });
  expect(table.status()).toMatch(/^The solver failed with an error/);
  expect([table.view().outlook, questionOf(table.state())]).toEqual([undefined, undefined]);
  table.do('hint');
  expect(questionOf(table.state()).mode).toBe('short');
});

test('a table that the solver has played in is helped in the next attempt, however that is dealt', () => {
  const table = advised(6729);
  table.do('hint', 'show');
  beat(table, 2);
  const again = playAgain(table.game());
  const dealt = dealFor(again, { id: 'again', date: NOW, today: '2026-12-25', draw: () => 0 }).game;
  expect(dealt.help).toEqual(['hint']);
  table.deal(LINK, linked('#deal=6729'));
  expect([table.moves(), table.game().help]).toEqual([0, ['hint']]);
});

test('in a lost position Show me asks nothing, and says why there is no solution', () => {
  const table = advised(1);
  table.play(DEAD_END_MOVES);
  table.do('show');
  expect([table.screen(), table.state().play.mode]).toEqual([undefined, 'playing']);
  expect(table.view().card.isLoss).toBe(true);
});

test('leaving the guide says that the table is practice', () => {
  const table = headless();
  table.deal(LINK, { ...gameAt(6729, 'guided'), isGuided: true, isPractice: true });
  table.dispatch({ type: 'leave-guide' });
  expect(table.description().status).toMatchObject({
    tone: 'quiet',
    text: expect.stringContaining('does not count'),
  });
});

test('on the Ladder, the keys of Undo and of help say why they do nothing', () => {
  for (const key of 'zhrow') {
    const table = headless();
    table.deal(LINK, { ...gameAt(6729, 'rung'), rung: { run: 'rung', number: 1 } });
    table.play(['1a']);
    table.type(key);
    expect([key, table.status(), table.moves(), table.game().help]).toEqual([
      key,
      expect.stringContaining('On the Ladder there is no help'),
      1,
      [],
    ]);
  }
});

import { expect, test } from 'vitest';
import { backsEarnedBy } from '../../src/club/backs';
import { summariesOf } from '../../src/club/book';
import { recordOf } from '../../src/club/record';
import { statisticsOf } from '../../src/club/statistics';
import { analyse } from '../../src/coach/analysis';
import { factOf } from '../../src/coach/knowledge';
import { purposeOf } from '../../src/coach/purpose';
import { deal } from '../../src/engine/deal';
import { positionAt } from '../../src/engine/history';
import { isWon } from '../../src/engine/position';
import { makeCard } from '../../src/formats/card';
import { replay } from '../../src/formats/notation';
import { hintedMove } from '../../src/play/hint';
import { reviewOf } from '../../src/play/mode';
import { questionOf } from '../../src/play/question';
import { offersRewind, outlookOf } from '../../src/play/rewind';
import { Solver } from '../../src/solver/solver';
import { sayCase } from '../../src/words/say';
import { advised } from '../support/advised';
import { DEAD_END_MOVES, sketch, WIN_6729 } from '../support/boards';
import { gameAt, headless } from '../support/headless';

/** These leave table 185 lost. */
const LOSS = ['1a', '2b', '3c', '4d'];

test('Rewind bisects to the last winnable position, names the fatal move, and keeps Redo', () => {
  const played = headless(1);
  played.play(DEAD_END_MOVES);
  const table = advised(2);
  table.dispatch({ type: 'seat', game: played.state().game });
  table.do('rewind');
  expect([table.state().game.history.cursor, outlookOf(table.state())]).toEqual([3, 'winnable']);
  expect(table.status()).toContain('The move that lost it: six of hearts to cell D.');
  table.do('redo');
  expect(table.status()).toContain('No legal move');
});

test('where the solver is not sure, Rewind says so and goes to the last proof', () => {
  const table = headless(185);
  table.play(LOSS);
  const { history } = table.state().game;
  const won = new Solver(10_000).solve(deal(185), 'fast');
  table.do('rewind');
  for (const [cursor, verdict] of [
    [4, { kind: 'lost', positions: 2 }],
    [1, { kind: 'unknown' }],
    [2, { kind: 'unknown' }],
    [3, { kind: 'unknown' }],
  ]) {
    table.dispatch({
      type: 'answer',
      question: { position: positionAt(history, cursor), mode: 'fast' },
      verdict,
    });
  }
  expect(table.state().game.history.cursor).toBe(4);
  table.dispatch({ type: 'answer', question: { position: deal(185), mode: 'fast' }, verdict: won });
  expect([table.state().game.history.cursor, table.status()]).toEqual([
    0,
    expect.stringMatching(/proved winnable.*not sure/),
  ]);
});

test('a quiet loss offers Rewind only with the lamp on or after Hint', () => {
  const table = advised(deal(11982));
  table.play(['1a']);
  const offers = [offersRewind(table.state())];
  for (const command of [
    { type: 'set', settings: { showsOutlook: true } },
    { type: 'set', settings: { showsOutlook: false } },
    { type: 'hint' },
  ]) {
    table.dispatch(command);
    offers.push(offersRewind(table.state()));
  }
  expect([offers, table.state().game.help]).toEqual([
    [false, true, false, true],
    ['hint', 'outlook'],
  ]);
});

test.each([
  ['AH 9C 5D|KC', '1a 1b 1h', 'Frees the ace of hearts in two moves.'],
  ['AH 9C|KC', '1a 1h', 'Frees the ace of hearts.'],
  ['9C|AH KC', '1a 21 2h', 'Empties column 1, to free the ace of hearts in two moves.'],
  ['AH|2H', '1h 2h', 'Lets the two of hearts follow.'],
])('a hint says what it is for: %s', (columns, words, sentence) => {
  expect(
    sayCase('purpose', purposeOf(sketch(columns), replay(sketch(columns), words.split(' ')).moves)),
  ).toBe(sentence);
});

test('par is the solver’s own short line, whatever else is known', () => {
  const table = advised(6729);
  table.play(WIN_6729);
  expect(factOf(table.state().knowledge, deal(6729)).par).toBe(
    new Solver(10_000).solve(deal(6729), 'short').line.length,
  );
});

test('a review marks the fatal move, shows a better one, and leaves the game alone', () => {
  const table = advised(1);
  table.play(DEAD_END_MOVES);
  table.dispatch({ type: 'review', game: table.state().game, isPlaying: false });
  const { toWin, costly, isComplete } = analyse(table.state().knowledge, reviewOf(table.state()).steps);
  expect([isComplete, toWin.map(Number.isFinite), costly.at(-1)]).toEqual([
    true,
    [true, true, true, true, false],
    { step: 3, cost: Number.POSITIVE_INFINITY },
  ]);
  table.dispatch({ type: 'scrub', to: 3, showsBetter: true });
  expect(table.status()).toMatch(/^Move 4, six of hearts to cell D, lost the game\. Better: /);
  table.wait(60_000);
  table.do('undo', 'close-review');
  expect(table.state().game).toMatchObject({ elapsed: 0, help: ['outlook'], history: { cursor: 4 } });
});

test.each([
  [['2h'], { result: { outcome: 'lost' } }],
  [[], { result: null, isPractice: true }],
])('a game that the solver finishes after %j is no win', (moves, expected) => {
  const table = advised(6729);
  table.play(moves);
  table.dispatch({ type: 'show-me', confirmed: true });
  table.do(...Array(100).fill('beat'));
  expect(isWon(table.position())).toBe(true);
  expect(table.state().game).toMatchObject(expected);
});

test('the guide leads by taps through cells, a run and an empty column, to a winnable position', () => {
  const table = advised(2);
  table.dispatch({ type: 'seat', game: { ...gameAt(6729, 'guided'), isGuided: true } });
  table.play(['1a']);
  expect(table.status()).toContain('Undo until');
  table.do('undo');
  table.play(['2h', '8h', '52']);
  table.do('hint');
  expect(table.status()).toMatch(/^4 of 11/);
  table.play(['3c']);
  while (hintedMove(table.state())) table.tap(makeCard(hintedMove(table.state()).card));
  expect([table.pile('5'), outlookOf(table.state())]).toEqual(['KC QD JS', 'winnable']);
  expect(table.status()).toMatch(/^That is every kind of move/);
  table.play(['7d']);
  expect(table.state().game.isGuided).toBe(false);
});

test('Show me asks first where a counted game is at stake, and only there', () => {
  const sheetAfter = (moves) => {
    const table = advised(6729);
    table.play(moves);
    table.do('hint', 'show-me', 'beat');
    return [table.state().sheet?.name, table.moves()];
  };
  expect([sheetAfter(['2h']), sheetAfter([])]).toEqual([
    ['show-me', 1],
    [undefined, 1],
  ]);
});

test('a win that has moves of the solver’s counts, and sets no record', () => {
  const table = advised(6729);
  table.do('show-me', 'beat', 'beat', 'release');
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
      verdict: solver.solve(position, 'fast'),
    });
  }
  expect([table.state().sheet.name, table.moves()]).toEqual(['leave', 4]);
});

test('a solver’s error is told, is no verdict, and Hint tries again', () => {
  const table = headless();
  table.do('hint');
  table.dispatch({ type: 'solver-failed', failure: 'error' });
  expect(table.status()).toMatch(/^The solver failed with an error/);
  expect([outlookOf(table.state()), questionOf(table.state())]).toEqual([undefined, undefined]);
  table.do('hint');
  expect(questionOf(table.state()).mode).toBe('short');
});

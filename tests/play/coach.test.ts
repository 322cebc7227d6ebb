import { expect, test } from 'vitest';
import { lessonAt } from '../../src/club/guide';
import { factOf } from '../../src/coach/knowledge';
import { deal } from '../../src/engine/deal';
import { positionAt } from '../../src/engine/history';
import { isWon } from '../../src/engine/position';
import { makeCard } from '../../src/formats/card';
import { replay } from '../../src/formats/notation';
import { hintedMove } from '../../src/play/hint';
import { outlookOf } from '../../src/play/outlook';
import { analyse } from '../../src/play/review';
import { Solver } from '../../src/solver/solver';
import { offersRewind, purposeOf } from '../../src/words/advice';
import { advised } from '../support/advised';
import { DEAD_END_MOVES, sketch, WIN_6729 } from '../support/boards';
import { gameOf, headless } from '../support/headless';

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
    ['outlook', 'hint'],
  ]);
});

test.each([
  ['AH 9C 5D|KC', '1a 1b 1h', 'Frees the ace of hearts in two moves.'],
  ['AH 9C|KC', '1a 1h', 'Frees the ace of hearts.'],
  ['9C|AH KC', '1a 21 2h', 'Empties column 1, to free the ace of hearts in two moves.'],
  ['AH|2H', '1h 2h', 'Lets the two of hearts follow.'],
])('a hint says what it is for: %s', (columns, words, sentence) => {
  expect(purposeOf(sketch(columns), replay(sketch(columns), words.split(' ')).moves)).toBe(sentence);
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
  const { toWin, costly, isComplete } = analyse(table.state().knowledge, table.state().review);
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
  table.do('show-me', ...Array(100).fill('beat'));
  expect(isWon(table.position())).toBe(true);
  expect(table.state().game).toMatchObject(expected);
});

test('the guide leads by taps through cells, a run and an empty column, to a winnable position', () => {
  const table = advised(2);
  table.dispatch({ type: 'seat', game: { ...gameOf(6729, 'guided'), isGuided: true } });
  table.play(['1a']);
  expect(table.status()).toContain('Undo until');
  table.do('undo');
  table.play(['2h', '8h', '52']);
  table.do('hint');
  expect(table.status()).toMatch(/^4 of 11/);
  table.play(['3c']);
  while (hintedMove(table.state())) table.tap(makeCard(hintedMove(table.state()).card));
  expect([table.pile('5'), outlookOf(table.state())]).toEqual(['KC QD JS', 'winnable']);
  expect(table.status()).toBe(lessonAt(table.position()).text);
  table.play(['7d']);
  expect(table.state().game.isGuided).toBeUndefined();
});

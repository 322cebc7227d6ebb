import { expect, test } from 'vitest';
import { initialState } from '../../src/app/state';
import { summariesOf } from '../../src/book/book';
import { inCategory } from '../../src/book/statistics';
import { deal } from '../../src/engine/deal';
import { positionAt } from '../../src/engine/history';
import { legalMoves } from '../../src/engine/move';
import { ALL_RULES, rulesOf } from '../../src/engine/rules';
import { makeBareBoard, makeBoard, parseBoard } from '../../src/formats/board';
import { parseLink } from '../../src/links/link';
import { parsePasted } from '../../src/links/pasted';
import { boardText, movesText, positionLink, replayLink, tableLink } from '../../src/links/share';
import { readRecord } from '../../src/record/migrations';
import { gameIn, recordOf } from '../../src/record/record';
import { abandoned } from '../../src/record/result';
import { categoryOf, seriesOf } from '../../src/record/table';
import { Solver } from '../../src/solver/solver';
import { dealFor } from '../../src/tables/dealing';
import { tableAfter } from '../../src/tables/request';
import scarce from '../../src/tables/scarce-deals.json';
import { tableName } from '../../src/words/names';
import { seededDraw } from '../support/careless';
import { complaint } from '../support/faults';
import { NOW, playerAt } from '../support/headless';

const dealt = (request, draw = () => 0) =>
  dealFor(request, {
    id: 'one',
    date: NOW,
    today: '2026-12-25',
    draw,
    isNewcomer: () => false,
  }).game;

function begun(rules) {
  const table = playerAt(
    initialState(dealt({ use: 'new', table: { by: 'number', ...seriesOf(rules), deal: 88 } })),
  );
  for (const last of [0, -1, 0]) {
    const move = legalMoves(table.position()).at(last);
    if (move) table.dispatch({ type: 'drop', ...move });
  }
  return table.game();
}

test.each(ALL_RULES)(
  'a game of $game with $cells cells is stored, shared and followed by its own rules',
  (rules) => {
    const game = begun(rules);
    const start = deal(88, rules);
    const now = positionAt(game.history);
    const stored = readRecord(JSON.parse(JSON.stringify(recordOf(game))));
    expect(JSON.stringify(recordOf(gameIn(stored)))).toBe(JSON.stringify(recordOf(game)));
    expect(dealt(parseLink(tableLink(game)))).toMatchObject({ table: game.table, history: { start } });
    for (const text of [positionLink, replayLink, boardText, movesText].map((share) => share(game)))
      expect(positionAt(dealt(parsePasted(text, false)).history), text).toEqual(now);
    expect(dealt({ use: 'new', table: tableAfter(game) }, seededDraw(1)).history.start.rules).toBe(rules);
  },
);

test.each([
  ['#deal=88&game=seahaven', 'Seahaven 88'],
  ['#deal=5&cells=2', '2-cell 5'],
  ['#deal=5&cells=3', 'Hard 5'],
  ['#deal=5&game=freecell&cells=4', 'Table 5'],
  ['#game=bakers', 'Baker’s 1'],
  ['#game=bakers&cells=8', '8-cell Baker’s 1'],
  ['Eight Off #212', 'Eight Off 212'],
  ['Better than Seahaven is game #617', 'Table 617'],
])('%s opens %s', (text, name) => {
  expect(tableName(dealt(parsePasted(text, false)).table)).toBe(name);
});

test.each([
  ['#game=klondike', 'no game “klondike”'],
  ['#cells=9', 'from 0 to 8 cells'],
  ['#cells=two', '“two” is not a number of cells'],
  ['#deal=1&game=forecell&cells=2', 'ForeCell has 4 cells, not 2'],
])('%s is refused', (link, cause) => expect(complaint(() => parseLink(link))).toContain(cause));

test('a record whose table and rules disagree is not read', () => {
  const record = recordOf(begun(rulesOf({ game: 'bakers' })));
  expect(readRecord({ ...record, rules: { game: 'bakers', cells: 3 } })).toBeUndefined();
});

test('each set of rules has its own figures', () => {
  const games = [{}, { cells: 2 }, { game: 'bakers' }, { game: 'bakers', cells: 2 }].map((choice) =>
    abandoned(begun(rulesOf(choice)), NOW),
  );
  const results = summariesOf(games.map(recordOf));
  expect(games.map(({ table }) => inCategory(results, categoryOf(table)).length)).toEqual([1, 1, 1, 1]);
});

test('the list for no cells begins with 164, which a small search does not win', () => {
  expect(scarce['freecell/0'][0]).toBe(164);
});

test.each(Object.entries(scarce))('every 25th listed deal of %s can be won', (category, deals) => {
  const solver = new Solver(100_000);
  const [game, cells] = category.split('/');
  const verdicts = deals
    .filter((_, index) => index % 25 === 0)
    .map((number) => solver.solve(deal(number, rulesOf({ game, cells: Number(cells) })), 'fast').kind);
  expect([deals.length >= 50, new Set(verdicts)]).toEqual([true, new Set(['winnable'])]);
});

test('every table’s name, pasted, deals that table', () => {
  const names = ALL_RULES.map((rules) => tableName({ ...seriesOf(rules), deal: 5 }));
  expect(names.map((name) => tableName(dealt(parsePasted(name, false)).table))).toEqual(names);
});

test.each([
  ['2 cells 5', '2-cell 5'],
  ['Baker’s Game, 6 cells, #5', '6-cell Baker’s 5'],
  ['Seahaven Towers\n#88', 'Seahaven 88'],
])('%s is %s', (text, name) => expect(tableName(dealt(parsePasted(text, false)).table)).toBe(name));

test.each([
  ['seahaven', 'Seahaven Towers'],
  ['eight-off', 'Eight Off'],
])('a bare board of %s needs its game, and a title gives it', (game, title) => {
  const start = deal(88, rulesOf({ game }));
  expect(complaint(() => parseBoard(makeBareBoard(start)))).toContain(`Game: ${game}`);
  expect(parseBoard(`${title}\n${makeBareBoard(start)}`)).toEqual(start);
});

test('a game that overrules a board brings its own cells', () => {
  const board = makeBoard(deal(88, rulesOf({ game: 'bakers', cells: 2 })));
  expect(parseBoard(board, { game: 'eight-off' }).rules.cells).toBe(8);
  expect(parseBoard(board, { game: 'freecell' }).rules.cells).toBe(2);
});

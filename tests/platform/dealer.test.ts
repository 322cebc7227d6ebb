import { expect, test, vi } from 'vitest';
import { askFor } from '../../src/activities/activity';
import { EMPTY_BOOK, withSummaries } from '../../src/book/book';
import { parseLink } from '../../src/links/link';
import { Dealer } from '../../src/platform/dealer/dealer';
import { answering } from '../../src/solver/answers';
import { Solver } from '../../src/solver/solver';
import { SHUFFLES_TRIED } from '../../src/tables/checking';
import { GRADES, gradeOf } from '../../src/tables/grades';
import { headless } from '../support/headless';

/** A table with a dealer, whose solver gives these verdicts in turn, and then keeps silent. */
function withDealer(...verdicts) {
  const table = headless();
  const asked = [];
  const ask = (_question, reply) => {
    asked.push(reply);
    const kind = verdicts.shift();
    if (kind) reply(kind === 'silent' ? kind : { kind, line: [] });
  };
  new Dealer(table, { ask });
  const begin = (fragment) => table.dispatch(askFor(parseLink(fragment)));
  const follow = (fragment) => {
    begin(fragment);
    return vi.waitFor(() => expect(table.state().request).toBeNull(), { interval: 1 });
  };
  return { ...table, asked, begin, follow, report: () => table.state().report?.kind };
}

test('a deal of the catalogue comes without a check, and puts the game in progress aside', async () => {
  const table = withDealer();
  table.play(['2h']);
  await table.follow('#deal=617');
  expect([table.game().table.deal, table.asked, table.state().aside.length]).toEqual([617, [], 1]);
});

test.each([
  ['#deal=11982', [], '11982 cannot be won', 11_983],
  ['#deal=40000&mode=hard', ['lost'], '40000 cannot be won with three cells', 40_001],
  ['#deal=40000&game=bakers', ['lost', 'lost', 'unknown', 'winnable'], 'cannot be won', 40_003],
])('%s is refused when it is lost, and another is offered', async (fragment, verdicts, words, next) => {
  const table = withDealer(...verdicts);
  await table.follow(fragment);
  expect([table.game().table.deal, table.state().report.next]).toEqual([6729, next]);
  expect(table.status()).toContain(words);
});

test.each([
  ['winnable', undefined],
  ['unknown', 'unchecked'],
  ['silent', 'unchecked'],
])('a chosen deal beyond the catalogue comes when the solver says %s', async (verdict, report) => {
  const table = withDealer(verdict);
  await table.follow('#deal=8589934591');
  expect([table.game().table.deal, table.report()]).toEqual([8_589_934_591, report]);
});

test('a lost shuffle is never dealt, however many come', async () => {
  const table = withDealer(...Array(9).fill('lost'), 'winnable');
  await table.follow('#mode=shuffle');
  expect([table.game().table.kind, table.asked.length, table.report()]).toEqual(['shuffle', 10, undefined]);
});

test('after a few shuffles that the solver is not sure of, one is dealt and told as unchecked', async () => {
  const table = withDealer(...Array(9).fill('unknown'));
  await table.follow('#mode=shuffle');
  expect([table.asked.length, table.report()]).toEqual([SHUFFLES_TRIED, 'unchecked']);
});

test('a verdict that comes after another table was asked for deals nothing', async () => {
  const table = withDealer();
  table.begin('#mode=shuffle');
  await table.follow('#deal=617');
  table.asked[0]({ kind: 'winnable', line: [] });
  await new Promise(setImmediate);
  expect(table.game().table.deal).toBe(617);
});

test('an evening that is begun is taken up, and not dealt twice', async () => {
  const table = withDealer();
  await table.follow('#mode=evening');
  table.play(['1a']);
  const { id } = table.game();
  await table.follow('#deal=617');
  await table.follow('#mode=evening');
  expect([table.game().id, table.moves()]).toEqual([id, 1]);
});

test('a link with a move that does not fit brings its table, and names the move', async () => {
  const table = withDealer();
  await table.follow('#deal=6729&moves=2h+13');
  expect([table.moves(), table.report()]).toEqual([1, 'fault']);
  expect(table.status()).toContain('“13”');
});

/** Waits for the table that was asked for, as a player with so many wins. */
async function withWins(table, wins) {
  const won = (_, index) => ({
    id: `won${index}`,
    table: { kind: 'easy', deal: 58 },
    startedAt: 1,
    savedAt: 2,
    result: { outcome: 'won', at: 2, time: 1, moves: 80, isClean: true, solverMoves: 0 },
  });
  table.dispatch({ type: 'book', book: withSummaries(EMPTY_BOOK, Array.from({ length: wins }, won)) });
  table.dispatch({ type: 'other-items', otherItems: [], isAll: true });
  await vi.waitFor(() => expect(table.state().request).toBeNull(), { interval: 1 });
}

async function gradeAfter(fragment, wins) {
  const table = withDealer();
  await table.follow(fragment);
  table.do('new-game');
  await withWins(table, wins);
  return gradeOf(table.game().table);
}

test('after Any table, New game leaves the grade to chance again', async () => {
  const table = withDealer();
  table.dispatch({ type: 'request', request: { use: 'new', table: { by: 'default' } } });
  await withWins(table, 5);
  table.do('new-game');
  expect(table.state().request.table).toEqual({ by: 'default' });
});

test.each(GRADES)(
  'New game keeps the grade %s, and gives a newcomer who has not chosen it one that suits them',
  async (grade) => {
    const deal = Array.from({ length: 99 }, (_, index) => index + 1).find(
      (deal) => gradeOf({ kind: 'classic', deal }) === grade,
    );
    expect(await gradeAfter(`#deal=${deal}`, 5)).toBe(grade);
    expect(await gradeAfter(`#deal=${deal}`, 0)).toBe('easy');
    expect(await gradeAfter(`#mode=${grade}`, 0)).toBe(grade);
  },
);

test.each([
  ['#deal=575&mode=hard', 'take-back'],
  ['#deal=574&mode=hard', undefined],
  ['#deal=6132&cells=0', 'take-back'],
  ['#deal=892&cells=0', undefined],
])('%s is told as needing a take-back only where that is proved', async (fragment, report) => {
  const table = headless();
  const solver = new Solver(200_000);
  const ask = (question, reply) => {
    const solving = answering(solver, question);
    let step = solving.next();
    while (!step.done) step = solving.next();
    reply(step.value);
  };
  new Dealer(table, { ask });
  table.dispatch(askFor(parseLink(fragment)));
  await vi.waitFor(() => expect(table.state().request).toBeNull(), { interval: 1 });
  expect(table.state().report?.kind).toBe(report);
  expect(table.status().includes('taking a card back from home')).toBe(!!report);
});

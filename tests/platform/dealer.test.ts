import { expect, test, vi } from 'vitest';
import { askFor } from '../../src/activities/activity';
import { parseLink } from '../../src/links/link';
import { Dealer } from '../../src/platform/dealer/dealer';
import { SHUFFLES_TRIED } from '../../src/tables/checking';
import { headless } from '../support/headless';

/** A table with a dealer, whose solver gives these verdicts in turn, and then keeps silent. */
function withDealer(...verdicts) {
  const table = headless();
  const asked = [];
  const ask = (_question, reply) => {
    asked.push(reply);
    const kind = verdicts.shift();
    if (kind) reply(kind === 'silent' ? kind : { kind });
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
  table.asked[0]({ kind: 'winnable' });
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

import { expect, test } from 'vitest';
import { eveningsWon } from '../../src/book/statistics';
import { seal } from '../../src/formats/sealed';
import { removalOf } from '../../src/record/other-items';
import { shareGame } from '../../src/record/shared-game';
import { advise } from '../support/advised';
import { FakeBrowser } from '../support/browser-in-memory';
import { asFriend } from '../support/friends';
import { LinkedBrowser, linkAll, syncAll } from '../support/linked-browser';
import { UnreliableRelay } from '../support/unreliable-relay';

const EVENING = '#mode=evening&date=2026-12-25';

const friend = async (name) => asFriend(await new FakeBrowser().open(), name);
const friends = (...names) => Promise.all(names.map(friend));

async function challengeFrom(player, fragment = '#deal=1', seconds = 60) {
  await player.open(fragment);
  return player.linkFor(player.win(seconds));
}

async function answerFrom(player, link, seconds) {
  await player.open(link);
  return player.linkFor(player.win(seconds));
}

test('five matches by links alone leave both with one score', async () => {
  const [ann, bob] = await friends('Ann', 'Bob');
  const withUndo = () => {
    bob.begin();
    bob.wait(3000);
    bob.do('undo');
    return bob.win(10);
  };
  const matches = [
    [ann, bob, () => bob.win(101), '1-0'],
    [bob, ann, () => ann.win(61), '1-1'],
    [ann, bob, withUndo, '2-1'],
    [bob, ann, () => ann.giveUp(), '2-2'],
    [ann, bob, () => bob.win(60), '2-2'],
  ];
  for (const [index, [challenger, answerer, play, score]] of matches.entries()) {
    const [rival] = await challenger.rivalries();
    if (rival) await challenger.challenge(rival, index + 1);
    else await challenger.open('#deal=1');
    await answerer.open(await challenger.linkFor(challenger.win(60)));
    expect([await challenger.turns(), await answerer.turns()]).toEqual([rival ? ['theirs'] : [], ['own']]);
    const answer = await answerer.linkFor(play());
    const { id } = challenger.game();
    for (const _ of ['once', 'again']) await challenger.open(answer);
    expect([challenger.screen(), challenger.game().id]).toEqual(['match', id]);
    expect([await ann.scores(), await bob.scores()]).toEqual([
      [`Bob ${score}`],
      [`Ann ${[...score].reverse().join('')}`],
    ]);
  }
  expect([(await ann.results()).length, (await bob.results()).length]).toEqual([5, 5]);
});

test('two of one name stay apart, and one with a new name stays the same', async () => {
  const [ann, sam, otherSam] = await friends('Ann', 'Sam', 'Sam');
  const link = await challengeFrom(ann);
  await ann.open(await answerFrom(sam, link, 90));
  await ann.open(await answerFrom(otherSam, link, 30));
  expect((await ann.scores()).sort()).toEqual(['Sam 0-1', 'Sam 1-0']);
  sam.name = 'Samuel';
  await ann.open(await challengeFrom(sam, '#deal=2'));
  ann.win(20);
  expect((await ann.scores()).sort()).toEqual(['Sam 0-1', 'Samuel 2-0']);
});

test('a challenge opened twice is one game, and Play again races without a score', async () => {
  const [ann, first] = await friends('Ann', 'Bob');
  const link = await challengeFrom(ann);
  await first.open(link);
  await first.open(link);
  first.begin();
  const { id } = first.game();
  await first.open('#deal=2');
  const bob = asFriend(await first.reload(), 'Bob');
  await bob.open(link);
  expect([bob.game().id, bob.moves(), bob.state().aside]).toEqual([id, 1, []]);
  bob.win(90);
  await bob.open(link);
  expect(bob.screen()).toBe('match');
  bob.do('restart');
  expect(bob.game()).toMatchObject({ rival: { name: 'Ann' }, result: null });
  bob.win(5);
  expect(await bob.scores()).toEqual(['Ann 0-1']);
});

test('giving a challenge up offers its answer', async () => {
  const [ann, bob] = await friends('Ann', 'Bob');
  await bob.open(await challengeFrom(ann));
  bob.giveUp();
  bob.do('answer');
  await expect.poll(bob.screen).toBe('match');
});

test('a challenge on the evening table is that evening’s one attempt, however far it had got', async () => {
  const [ann, fresh, begun, done] = await friends('Ann', 'Bob', 'Cy', 'Di');
  const link = await challengeFrom(ann, EVENING);
  for (const player of [begun, done]) await player.open(EVENING);
  begun.begin();
  done.win(30);
  for (const player of [fresh, begun, done]) await player.open(link);
  expect([fresh.moves(), begun.moves(), begun.game().rival.name, done.screen()]).toEqual([
    0,
    1,
    'Ann',
    'match',
  ]);
  for (const player of [fresh, begun]) player.win(30);
  for (const player of [fresh, begun, done]) {
    expect(await player.scores()).toEqual(['Ann 1-0']);
    expect([...eveningsWon(await player.results())]).toEqual(['2026-12-25']);
    expect(await player.results()).toHaveLength(1);
  }
});

test('one’s own links, and an answer to another’s challenge, change no score', async () => {
  const [ann, bob, cy] = await friends('Ann', 'Bob', 'Cy');
  const link = await challengeFrom(ann);
  const answer = await answerFrom(bob, link, 30);
  await answerFrom(cy, link, 90);
  await Promise.all([ann.open(link), bob.open(answer), cy.open(answer)]);
  expect([ann.game().rival.name, bob.screen(), cy.screen()]).toEqual(['Ann', 'match', 'others-match']);
  expect([await ann.scores(), await bob.scores(), await cy.scores()]).toEqual([[], ['Ann 1-0'], ['Ann 0-1']]);
});

test('a link of version 2 opens, and its answer finds the game that it was made from', async () => {
  const [ann, bob] = await friends('Ann', 'Bob');
  await ann.open('#deal=1');
  const { turns, clock, time } = shareGame(ann.win());
  const link = `#deal=1&challenge=${seal({ name: 'Ann', turns, clock, time, isClean: true })}`;
  await bob.open(link);
  bob.begin();
  await ann.open(await answerFrom(bob, link, 30));
  expect([await ann.scores(), await bob.scores()]).toEqual([['Bob 0-1'], ['Ann 1-0']]);
  expect(await bob.results()).toHaveLength(1);
});

test('an export carries the score and the player’s key, and a false win in it is set aside', async () => {
  const [ann, bob, restored, misled] = await friends('Ann', 'Bob', 'Ann', 'Ann');
  await ann.open(await answerFrom(bob, await challengeFrom(ann), 90));
  await ann.saved();
  const file = await ann.export();
  expect(await restored.import(file)).toMatchObject({ hasMatches: true });
  await restored.open(await answerFrom(bob, await challengeFrom(restored, '#deal=2'), 90));
  expect([await restored.scores(), await bob.scores()]).toEqual([['Bob 2-0'], ['Ann 0-2']]);
  const forged = JSON.parse(file);
  forged.extras.find(({ kind }) => kind === 'match').theirs.venue.table.deal = 3;
  expect(await misled.import(JSON.stringify(forged))).toMatchObject({ falseWins: 1, hasMatches: false });
});

test('two books that are linked are one rival, and one challenge on both is one game', async () => {
  const relay = new UnreliableRelay();
  const device = async () => asFriend(await new LinkedBrowser(relay).open(), 'Ann');
  const [phone, desk, bob] = await Promise.all([device(), device(), friend('Bob')]);
  for (const ann of [phone, desk]) await ann.open(await answerFrom(bob, await challengeFrom(ann), 90));
  expect(await bob.scores()).toEqual(['Ann 0-1', 'Ann 0-1']);
  const link = await challengeFrom(bob, '#deal=2');
  for (const ann of [phone, desk]) await ann.open(link);
  phone.begin();
  await linkAll(phone, desk);
  await bob.open(await answerFrom(desk, link, 30));
  await syncAll(desk, phone);
  expect([await phone.scores(), await bob.scores()]).toEqual([['Bob 3-0'], ['Ann 0-3']]);
  expect(await phone.results()).toHaveLength(3);
});

test('a rival who was removed comes back only with a link', async () => {
  const [ann, bob] = await friends('Ann', 'Bob');
  const link = await challengeFrom(ann);
  await bob.open(link);
  const [{ matchIds }] = await bob.rivalries();
  bob.dispatch({ type: 'other-items', otherItems: matchIds.map((id) => removalOf(id, 1)) });
  expect(await bob.scores()).toEqual([]);
  await bob.open(link);
  expect(await bob.turns()).toEqual(['own']);
});

test('an evening’s twin that is played out as practice does not overturn its match', async () => {
  const relay = new UnreliableRelay();
  const device = async () => asFriend(await new LinkedBrowser(relay).open(), 'Bob');
  const [phone, desk, ann] = await Promise.all([device(), device(), friend('Ann')]);
  await phone.open(await challengeFrom(ann, EVENING));
  phone.begin();
  await desk.open(EVENING);
  desk.win(90);
  await linkAll(phone, desk);
  expect(phone.win(5)).toMatchObject({ isPractice: true, result: { outcome: 'won' } });
  expect(await phone.scores()).toEqual(['Ann 0-1']);
});

test('a hint before the first move is remembered by a later visit, until a result has paid for it', async () => {
  const browser = new FakeBrowser();
  const link = await challengeFrom(await friend('Ann'));
  const sleeper = asFriend(await browser.open(), 'Bob');
  const first = asFriend(await browser.open(), 'Bob');
  await first.open(link);
  first.do('hint');
  await first.open('#deal=2');
  await sleeper.catchUp();
  await sleeper.open('#deal=1');
  expect(sleeper.game().help).toEqual(['hint']);
  const later = asFriend(await browser.open(), 'Bob');
  await later.open(link);
  expect(later.win().result).toMatchObject({ isClean: false, help: ['hint'] });
  await later.open('#deal=1');
  expect(later.game().help).toEqual([]);
  // The tab that slept still has the position, and must not write it back beside a new one.
  await sleeper.open('#deal=3');
  sleeper.do('hint');
  const last = asFriend(await browser.open(), 'Bob');
  await last.open('#deal=4');
  await last.open('#deal=1');
  expect(last.game().help).toEqual([]);
});

/** Lets the solver play the game on the table to its end. */
function watch(player) {
  player.dispatch({ type: 'show-me', confirmed: true });
  while (player.state().play.mode === 'watching') player.dispatch({ type: 'beat' });
}

test('a challenge that the solver plays from the deal is asked about, lost and answered', async () => {
  const [ann, bob] = await friends('Ann', 'Bob');
  await advise(bob).open(await challengeFrom(ann));
  bob.dispatch({ type: 'show-me' });
  expect(bob.screen()).toBe('show-me');
  watch(bob);
  await ann.open(await bob.linkFor(bob.game()));
  expect([await ann.scores(), await bob.scores()]).toEqual([['Bob 1-0'], ['Ann 0-1']]);
});

test('after the solver has played a whole table, Restart begins an attempt of the player’s own', async () => {
  const player = await friend('Ann');
  await advise(player).open('#deal=1');
  watch(player);
  player.do('restart');
  expect([player.game().turns, player.game().help]).toEqual([[], ['hint']]);
});

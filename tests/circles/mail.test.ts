import { expect, test } from 'vitest';
import { linkAll, syncAll } from '../support/linked-browser';
import { meetAll, Town } from '../support/members';

async function challenge(from, to, deal) {
  const fellow = from.circle().members.findLast(({ name }) => name === to.name);
  await from.challenge(fellow, deal, fellow.signingKeys[0]);
  from.win(60);
}

async function takeUp(player) {
  const [{ meetings }] = await player.rivalries();
  await player.ask({ use: 'match', id: meetings.find(({ turn }) => turn === 'own').match.id });
}

const scoresOf = async (...players) => (await Promise.all(players.map((each) => each.scores()))).flat();

test('two members challenge and answer each other with no link, and a link adds to the same score', async () => {
  const [ann, bob, cy] = await new Town().circleOf('Ann', 'Bob', 'Cy');
  const play = async (from, to, deal, answer) => {
    await challenge(from, to, deal);
    await meetAll(from, to, cy);
    expect([await from.turns(), await to.turns(), await cy.turns()]).toEqual([['theirs'], ['own'], []]);
    await takeUp(to);
    answer(to);
    await meetAll(to, from);
  };
  await play(ann, bob, 1, (player) => player.win(30));
  await play(bob, ann, 2, (player) => player.giveUp());
  await ann.open('#deal=3');
  await bob.open(await ann.linkFor(ann.win(10)));
  await ann.open(await bob.linkFor(bob.win(20)));
  expect(await scoresOf(ann, bob)).toEqual(['Bob 1-2', 'Ann 2-1']);
});

test('a game given up on one device and won on another is a win in both books', async () => {
  const town = new Town();
  const [ann, phone] = await town.circleOf('Ann', 'Bob');
  const desk = await town.person('Bob');
  await challenge(ann, phone, 1);
  await meetAll(ann, phone);
  await takeUp(phone);
  phone.begin();
  await linkAll(phone, desk);
  await takeUp(desk);
  desk.win(5);
  phone.giveUp();
  await meetAll(phone, ann);
  expect(await ann.scores()).toEqual(['Bob 1-0']);
  await syncAll(desk, phone);
  await meetAll(desk, phone, ann);
  expect(await scoresOf(ann, phone, desk)).toEqual(['Bob 0-1', 'Ann 1-0', 'Ann 1-0']);
});

test('an answer that expired unread is posted again', async () => {
  const town = new Town();
  const [ann, bob] = await town.circleOf('Ann', 'Bob');
  await challenge(ann, bob, 1);
  await meetAll(ann, bob);
  await takeUp(bob);
  bob.win(5);
  await bob.meet();
  town.passHours(24 * 70);
  await meetAll(bob, ann, bob, ann);
  expect(await scoresOf(ann, bob)).toEqual(['Bob 0-1', 'Ann 1-0']);
});

test('a challenge follows its rival to a new invitation', async () => {
  const [ann, bob] = await new Town().circleOf('Ann', 'Bob');
  await challenge(ann, bob, 1);
  await ann.circling.renew(ann.circle().id);
  await bob.join(ann.circle().code);
  await meetAll(ann, bob);
  expect(await bob.turns()).toEqual(['own']);
});

test('a member who comes back with an export is the same rival', async () => {
  const town = new Town();
  const [lost, bob] = await town.circleOf('Ann', 'Bob');
  const lose = async (ann, deal) => {
    await challenge(ann, bob, deal);
    await meetAll(ann, bob);
    await takeUp(bob);
    bob.win(90);
    await meetAll(bob, ann);
  };
  await lose(lost, 1);
  const restored = await town.person('Ann');
  await restored.import(await lost.export());
  await restored.join(bob.circle().code);
  await lose(restored, 2);
  expect(await scoresOf(restored, bob)).toEqual(['Bob 2-0', 'Ann 0-2']);
});

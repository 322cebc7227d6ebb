import fc from 'fast-check';
import { expect, test } from 'vitest';
import { daysAfter } from '../../src/formats/date';
import { edited } from '../../src/record/secret-items';
import { linkAll } from '../support/linked-browser';
import { meetAll, Town } from '../support/members';
import { FAULTS } from '../support/unreliable-relay';

test('a week of four across time zones gives everyone the same standings, by each table’s date', async () => {
  const town = new Town();
  const zones = { Kiri: 13, Ann: 0, Bob: -5, Lani: -13 };
  const all = await town.circleOf(...Object.entries(zones).map(([name, hours]) => town.person(name, hours)));
  const [kiri, ann, bob, lani] = all;
  expect([kiri.today(), ann.today(), lani.today()]).toEqual(['2026-01-29', '2026-01-28', '2026-01-27']);
  for (let day = 0; day < 7; day++) {
    await kiri.winEvening(100);
    await ann.winEvening(80);
    await bob.evening();
    if (day % 2 === 0) bob.win(90);
    else {
      bob.begin();
      await bob.open('#deal=1');
      bob.dispatch({ type: 'give-up', id: bob.state().aside[0].id });
    }
    if (day !== 3) await lani.winEvening(70);
    await meetAll(...all);
    town.passHours(24);
  }
  await meetAll(...all);
  for (const member of all) {
    expect(member.tonight('2026-01-29')).toEqual(['1 Lani 70', '2 Ann 80', '3 Kiri 100', 'Bob lost']);
    expect(member.tonight('2026-01-30')).toEqual(['1 Ann 80', '2 Bob 90', '3 Kiri 100', 'Lani']);
    expect(member.month('2026-01')).toEqual(['Lani 4/4', 'Ann 4/4', 'Kiri 3/3', 'Bob 2/4']);
    expect(member.month('2026-02')).toEqual(['Kiri 4/4', 'Ann 3/3', 'Lani 2/2', 'Bob 2/3']);
    expect([member.circle().title.text, member.mark()]).toEqual(['Family', 'synced']);
  }
});

test('only a first attempt counts, and the circle gets nothing else of the book', async () => {
  const town = new Town();
  const ann = await town.person('Ann');
  await ann.winEvening(50, '2026-01-27');
  await ann.winEvening(90);
  ann.do('restart');
  ann.wait(1000);
  ann.win(10);
  await ann.open('#deal=1');
  ann.win();
  const [, bob] = await town.circleOf(ann, 'Bob');
  expect([bob.tonight(), bob.month()]).toEqual([
    ['1 Ann 90', 'Bob'],
    ['Ann 1/1', 'Bob 0/0'],
  ]);
  const { box } = town.meddler(ann.circle());
  const texts = await Promise.all((await box.list()).map(async (name) => (await box.get(name)).text));
  const kinds = texts.flatMap((text) => JSON.parse(JSON.parse(text).body).posts.map(({ kind }) => kind));
  expect(kinds.sort()).toEqual(['member', 'member', 'result']);
  const stored = Buffer.concat([...town.relay.files.values()]).toString('latin1');
  expect(stored).not.toMatch(/Family|result|signatures/);
});

test('an export holds neither a code nor a key that signs, and no file joins a circle', async () => {
  const town = new Town();
  const [ann] = await town.circleOf('Ann');
  const book = JSON.parse(await ann.export());
  expect(book.extras.map(({ kind }) => kind)).toEqual(['player']);
  const other = await town.person('Bob');
  await other.import(JSON.stringify({ ...book, extras: [...ann.state().otherItems.values()] }));
  expect([...other.state().otherItems.values()].map(({ kind }) => kind)).toEqual(['player']);
  expect(JSON.parse(await other.export()).setAside).toEqual([]);
});

test('tonight’s table races the best and one from the middle, and keeps them from the first move on', async () => {
  const town = new Town();
  const [ann, ...others] = await town.circleOf('Ann', 'Bob', 'Cy', 'Di', 'Ed');
  await ann.evening();
  expect(ann.view().race).toBeUndefined();
  for (const [index, other] of others.slice(0, 3).entries()) await other.winEvening(30 + 10 * index);
  await meetAll(...others, ann);
  expect(ann.status()).toContain('You are racing Bob and Cy');
  ann.begin();
  await others[3].winEvening(5);
  await meetAll(others[3], ann);
  ann.wait(35_000);
  const lanes = (player) => player.view().race.map(({ name, figure, unit }) => `${name} ${unit ?? figure}`);
  expect(lanes(ann)).toEqual(['You home', 'Bob 0:30', 'Cy home']);
  await ann.saved();
  const again = await ann.reload();
  expect(lanes(again)).toEqual(lanes(ann));
  expect(Object.keys(again.game().ghosts[0])).toEqual(['name', 'time', 'clock', 'homes']);
  again.dispatch({ type: 'set', settings: { hidesRace: true } });
  expect([again.view().race, again.view().insets]).toEqual([undefined, undefined]);
});

test('linked devices are one member, also where each had joined by itself', async () => {
  const town = new Town();
  const [phone, desk, bob] = await town.circleOf('Ann', 'Ann', 'Bob');
  phone.browser.isOffline = true;
  await phone.winEvening(90);
  await phone.meet();
  expect([phone.mark(), phone.tonight()]).toEqual(['failed', ['1 Ann 90', 'Ann', 'Bob']]);
  desk.wait(5000);
  await desk.winEvening(20);
  await meetAll(desk, bob);
  phone.browser.isOffline = false;
  const tablet = await town.person('Ann');
  await linkAll(phone, desk, tablet);
  await meetAll(phone, desk, tablet, bob);
  for (const member of [phone, desk, tablet, bob]) expect(member.tonight()).toEqual(['1 Ann 90', 'Bob']);
  town.relay.calls = [];
  await meetAll(phone, desk, tablet, bob);
  expect(town.relay.calls.filter(({ method }) => method !== 'GET')).toEqual([]);

  // The circle tells the others before their own box does.
  await tablet.circling.leave(tablet.circle().id);
  await meetAll(phone, desk, bob);
  expect([phone.circles(), desk.memberships(), bob.tonight()]).toEqual([[], [], ['Bob']]);
});

test('leaving takes the results out, also when it is done offline, and joining again starts anew', async () => {
  const town = new Town();
  const [ann, bob] = await town.circleOf('Ann', 'Bob');
  const { id, code } = ann.circle();
  await ann.winEvening(60);
  await meetAll(ann, bob);
  ann.browser.isOffline = true;
  expect(await ann.circling.leave(id)).toBe('offline');
  expect([ann.circles(), ann.mark()]).toEqual([[], 'failed']);
  ann.browser.isOffline = false;
  const later = await ann.reload();
  await bob.meet();
  expect([later.mark(), bob.tonight(), town.relay.files.size]).toEqual([undefined, ['Bob'], 2]);
  expect(await later.results()).toHaveLength(1);
  town.passHours(24);
  await later.winEvening(70);
  await later.join(code);
  await bob.meet();
  expect([bob.tonight(), bob.month()]).toEqual([
    ['1 Ann 70', 'Bob'],
    ['Ann 1/1', 'Bob 0/0'],
  ]);
});

test('a new name and a new title reach everyone, and a name stays plain text', async () => {
  const town = new Town();
  const [ann, bob] = await town.circleOf('Ann', 'Bob');
  const change = { name: '\u202e<b>Bo</b>', title: { text: 'Club', at: town.now + 1 } };
  bob.dispatch({ type: 'other-items', otherItems: [edited(bob.memberships()[0], change, 0)] });
  await meetAll(bob, ann);
  expect([ann.tonight(), ann.circle().title.text]).toEqual([['<b>Bo</b>', 'Ann'], 'Club']);
});

test('a new invitation leaves someone out, and the others bring their month along', async () => {
  const town = new Town();
  const [ann, bob, cy] = await town.circleOf('Ann', 'Bob', 'Cy');
  const old = ann.circle();
  for (const member of [ann, bob, cy]) await member.winEvening(60);
  await meetAll(ann, bob, cy);
  town.passHours(24);
  await ann.circling.renew(old.id);
  await meetAll(bob, cy);
  expect([cy.circle().standing, cy.month().length]).toEqual(['closed', 3]);
  expect(await (await town.person('Di')).join(old.code)).toEqual({ refusal: 'invitation-closed' });
  await bob.join(ann.circle().code);
  await meetAll(ann, bob);
  for (const member of [ann, bob]) {
    expect(member.circles().map(({ title }) => title.text)).toEqual(['Family']);
    expect(member.month().sort()).toEqual(['Ann 1/1', 'Bob 1/1']);
  }
});

test('two devices on either side of a month’s turn do not undo each other’s work', async () => {
  const town = new Town();
  const [phone] = await town.circleOf(town.person('Ann', 13));
  const desk = await town.person('Ann');
  await phone.winEvening(5);
  await linkAll(phone, desk);
  await meetAll(phone, desk);
  town.passHours(24 * 31);
  expect([phone.today(), desk.today()]).toEqual(['2026-03-01', '2026-02-28']);
  town.relay.calls = [];
  await meetAll(phone, desk);
  expect(town.relay.calls.filter(({ method }) => method !== 'GET')).toEqual([]);
});

test('over a hundred days a member has few files, and a circle keeps two months', async () => {
  const town = new Town();
  const [ann] = await town.circleOf('Ann');
  const first = ann.today();
  for (let day = 0; day < 100; day++) {
    if (day % 2 === 0) await ann.winEvening(5);
    await ann.meet();
    // The member's own, ten weeks' folds, and four results of this week.
    expect(town.relay.files.size).toBeLessThanOrEqual(1 + 10 + 4);
    town.passHours(24);
  }
  const bob = await town.person('Bob');
  await bob.join(ann.circle().code);
  expect([ann.today(), daysAfter(first, 100)]).toEqual(['2026-05-08', '2026-05-08']);
  expect(['2026-03', '2026-04', '2026-05'].map((month) => bob.month(month)[0])).toEqual([
    'Ann 0/0',
    'Ann 15/15',
    'Ann 3/3',
  ]);
  expect(await ann.results()).toHaveLength(50);
});

test('whatever the relay drops, delays, repeats or spoils, two tabs and a friend end with one table', async () => {
  const step = fc.record({
    who: fc.nat(2),
    does: fc.constantFrom('win', 'meet', 'meet', 'wait', 'lose files', 'deliver'),
    faults: fc.array(fc.constantFrom(undefined, ...FAULTS), { maxLength: 4 }),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 16 }), async (steps) => {
    const town = new Town();
    const [ann, bob] = await town.circleOf('Ann', 'Bob');
    const tabs = [ann, await ann.newTab(), bob];
    const won = { Ann: new Set(), Bob: new Set() };
    for (const { who, does, faults } of steps) {
      const tab = tabs[who];
      town.relay.faults = [...faults];
      if (does === 'win') won[tab.name].add((await tab.winEvening(5)).table.date);
      if (does === 'wait') town.passHours(72);
      if (does === 'lose files') town.relay.boxes.clear();
      if (does === 'deliver') town.relay.deliver();
      await tab.meet();
    }
    town.relay.faults = [];
    town.relay.deliver();
    for (const tab of tabs) tab.circling.noteChange();
    await meetAll(...tabs);
    const newcomer = await town.person('Cy');
    await newcomer.join(ann.circle().code);
    for (const tab of [...tabs, newcomer])
      for (const name of ['Ann', 'Bob'])
        expect(Object.keys(tab.fellow(name).results).sort()).toEqual(
          [...won[name]].filter((date) => date >= '2026-02' || tab.today() < '2026-03'),
        );
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 12) });
});

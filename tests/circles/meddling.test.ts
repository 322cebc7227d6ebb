import { expect, test } from 'vitest';
import { playerKeys } from '../../src/book/matches';
import { freshSigner, makeSignedFile } from '../../src/circles/signed-file';
import { orBadInput } from '../../src/formats/bad-input';
import { parseCode } from '../../src/formats/link-code';
import { makeChallenge } from '../../src/links/challenge-links';
import { shareGame } from '../../src/record/shared-game';
import { freshCode } from '../../src/sync/sealing';
import { eveningVenue } from '../../src/tables/dealing';
import { meetAll, Town } from '../support/members';
import { memberPost, resultPost } from '../support/posts';
import { sharedWin } from '../support/wins';

/** Ann has won tonight, and Bob has seen it. */
async function evening() {
  const town = new Town();
  const [ann, bob] = await town.circleOf('Ann', 'Bob');
  const game = shareGame(await ann.winEvening(60));
  await meetAll(ann, bob);
  const result = { kind: 'result', date: ann.today(), startedAt: 0, game: { ...game, time: 99_000 } };
  return { town, ann, bob, result, meddler: town.meddler(ann.circle()) };
}

const bodyOf = (file) => JSON.parse(JSON.parse(file).body);
const withBody = (file, change) =>
  JSON.stringify({ ...JSON.parse(file), body: JSON.stringify({ ...bodyOf(file), ...change }) });

test('a forged, damaged or oversized file is passed over, and changes no result', async () => {
  const { town, ann, bob, result, meddler } = await evening();
  const { box, signer } = meddler;
  const signed = makeSignedFile(box.id, [signer], [memberPost('Eve'), result]);
  const annsKeys = bob.fellow('Ann').signingKeys;
  const annsFiles = await Promise.all((await box.list()).map(async (name) => (await box.get(name)).text));
  const annsResult = annsFiles.find((file) => bodyOf(file).posts[0].kind === 'result');
  const won = (game) =>
    makeSignedFile(box.id, [signer], [memberPost('Eve'), { ...result, game: { ...result.game, ...game } }]);
  const forgeries = [
    withBody(signed, { keys: annsKeys }),
    withBody(annsResult, { posts: [result] }),
    makeSignedFile(box.id, [signer, { ...signer, key: annsKeys[0] }], [memberPost('Eve'), result]),
    makeSignedFile('another circle', [signer], [memberPost('Eve')]),
    won({ turns: '1a', clock: [0] }),
    won({ clock: [] }),
    won({ clock: result.game.clock.with(-1, 1e14) }),
    makeSignedFile(box.id, [signer], Array(101).fill(memberPost('Eve'))),
    makeSignedFile(box.id, [signer], [memberPost('Eve'), { ...result, date: '2026-01-27' }]),
    makeSignedFile(box.id, [signer], [memberPost('E'.repeat(25))]),
    signed + ' '.repeat(1_000_000),
    'no JSON',
  ];
  for (const text of forgeries) await meddler.put(text);
  town.relay.files.set('0'.repeat(24), new Uint8Array(50));
  for (let round = 0; round < 3; round++) await meetAll(ann, bob);
  for (const member of [ann, bob])
    expect([member.tonight(), member.circle().passedOver, member.mark()]).toEqual([
      ['1 Ann 60', 'Bob'],
      forgeries.length + 1,
      'synced',
    ]);
  town.relay.calls = [];
  await bob.meet();
  expect(town.relay.calls).toHaveLength(1);
  await meddler.put(signed);
  await bob.meet();
  expect(bob.tonight()).toEqual(['1 Ann 60', '2 Eve 99', 'Bob']);
});

test('nobody can make another member leave', async () => {
  const { ann, bob, meddler } = await evening();
  await meddler.post(memberPost('', { term: ann.memberships()[0].id, hasLeft: true }));
  await meetAll(ann, bob);
  expect([ann.tonight(), bob.tonight()]).toEqual(Array(2).fill(['1 Ann 60', 'Bob']));
});

test.each(['deleted', 'spoilt'])(
  'files that are %s stay known to readers, and their owner puts them back',
  async (fate) => {
    const { town, ann, bob, meddler } = await evening();
    const names = await meddler.box.list();
    if (fate === 'deleted') await meddler.box.delete(names);
    else for (const name of names) town.relay.spoil(name);
    const annAgain = await ann.reload();
    const bobAgain = await bob.reload();
    expect(bobAgain.tonight()).toEqual(['1 Ann 60', 'Bob']);
    const cy = await town.person('Cy');
    await cy.join(annAgain.circle().code);
    expect([cy.tonight(), town.relay.files.size]).toEqual([['1 Ann 60', 'Bob', 'Cy'], 4]);
  },
);

test('a member who claims another’s key neither answers for them nor joins their score', async () => {
  const { ann, bob, meddler } = await evening();
  const fellow = ann.fellow('Bob');
  await ann.challenge(fellow, 1, fellow.signingKeys[0]);
  const won = ann.win(60);
  await ann.meet();
  const side = { id: won.id, name: 'Bob', keys: fellow.keys, game: shareGame(won) };
  const mail = { date: ann.today(), to: ann.fellow('Ann').signingKeys[0], challenge: won.id, isWon: true };
  await meddler.post(
    memberPost('Eve', { playerKeys: playerKeys(bob.state().otherItems) }),
    { ...mail, kind: 'answer', link: makeChallenge({ venue: won, from: side, answers: side }) },
    { ...mail, kind: 'challenge', link: makeChallenge({ venue: won, from: side }) },
    { ...mail, kind: 'challenge', challenge: 'garbled', link: '#deal=1&challenge=x' },
  );
  await ann.meet();
  expect([await ann.scores(), await ann.turns()]).toEqual([
    ['Eve 0-0', 'Bob 0-0'],
    ['own', 'theirs'],
  ]);
});

test('the fifty-first is refused, and a crowd that forces its way in pushes nobody out', async () => {
  const { town, bob, meddler } = await evening();
  const arrive = async (count) => {
    for (let each = 0; each < count; each++)
      await meddler.put(makeSignedFile(meddler.box.id, [freshSigner(0)], [memberPost('Eve')]));
  };
  await arrive(47);
  const last = await town.person('Cy');
  const late = await town.person('Di');
  expect(await last.join(bob.circle().code)).toEqual({ id: bob.circle().id });
  expect([await late.join(bob.circle().code), late.memberships()]).toEqual([{ refusal: 'circle-full' }, []]);
  await bob.meet();
  await arrive(5);
  await bob.meet();
  expect([bob.circle().members.length, bob.tonight()[0], bob.fellow('Cy').name]).toEqual([
    50,
    '1 Ann 60',
    'Cy',
  ]);
});

test('a code of one kind is none of the other, and the message says which it is', () => {
  expect(orBadInput(() => parseCode('devices', freshCode('circle'))).fault.kind).toBe('code-for-circle');
  expect(orBadInput(() => parseCode('circle', freshCode('devices'))).fault.kind).toBe('code-for-devices');
});

test('erasing the book lets go of the circle, and asks nothing more of the relay', async () => {
  const { town, bob } = await evening();
  await bob.autosave.erase();
  town.relay.calls = [];
  await bob.meet();
  expect([bob.circles(), bob.mark(), town.relay.calls]).toEqual([[], undefined, []]);
});

test('a circle that only claims to follow another neither ends that one nor gets its evenings', async () => {
  const { town, ann } = await evening();
  const family = ann.circle().id;
  town.passHours(24);
  const [cy] = await town.circleOf('Cy');
  await town.meddler(cy.circle()).post(memberPost('Eve', { formerly: family }));
  await ann.join(cy.circle().code);
  await cy.meet();
  expect([ann.circles().length, cy.fellow('Ann').results]).toEqual([2, {}]);
});

test('a flood of challenges puts only a few into the book, and a post from the far future is not kept', async () => {
  const { ann, meddler, result } = await evening();
  const venue = eveningVenue('2026-01-01');
  const link = makeChallenge({ venue, from: { id: '', name: '', keys: [], game: sharedWin(venue, '') } });
  const mail = {
    kind: 'challenge',
    date: result.date,
    to: ann.fellow('Ann').signingKeys[0],
    isWon: true,
    link,
  };
  const flood = Array.from({ length: 90 }, (_, index) => ({ ...mail, challenge: `${index}` }));
  await meddler.post(memberPost('Eve'), resultPost('2027-01-01', ''), ...flood);
  await meetAll(ann, ann);
  expect([(await ann.turns()).length, ann.fellow('Eve').results]).toEqual([10, {}]);
});

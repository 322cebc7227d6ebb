// One suite for both stores, through the real command.
import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findSeaweed } from '../../scripts/seaweed.mjs';
import { freecell, scratchFolder, serving } from '../support/cli';
import { LinkedBrowser, linkAll, syncAll } from '../support/linked-browser';
import { bookFile, sampleRecord } from '../support/records';
import { startS3 } from '../support/s3';
import { boxAt, CAPPED, freshName } from '../support/serving';

/** `freshPlace` gives the flags and the environment of a store that is still empty. */
function behavesAsAStore(freshPlace) {
  const relayAt = ({ flags, env }, ...more) => serving([...flags, ...more], { env, ...CAPPED });

  test('a file is put, listed, got and deleted, and only ever written once', async () => {
    const box = boxAt(await relayAt(freshPlace()));
    const name = freshName();
    const bytes = randomBytes(300_000);
    expect(await box.list()).toEqual([]);
    expect((await box.put(name, bytes)).status).toBe(201);
    expect((await box.put(name)).text).toBe('file-exists');
    expect(await box.list()).toEqual([name]);
    expect((await box.get(name)).bytes.equals(bytes)).toBe(true);
    expect([(await box.delete(name)).status, (await box.delete(name)).status]).toEqual([204, 204]);
    expect([await box.list(), (await box.get(name)).status]).toEqual([[], 404]);
  });

  test('one box’s token reaches no other box and no other path', async () => {
    const server = await relayAt(freshPlace());
    const own = boxAt(server);
    const other = boxAt(server);
    const name = freshName();
    await other.put(name);
    expect([await own.list(), (await own.get(name)).status]).toEqual([[], 404]);
    await own.delete(name);
    for (const path of [
      `../${name}`,
      `%2e%2e%2f${name}`,
      `${name}/`,
      `${name}?a`,
      name.toUpperCase().padEnd(25, 'A'),
      '%00',
    ])
      for (const method of ['GET', 'PUT', 'DELETE']) expect((await own.call(method, path)).status).toBe(404);
    expect(await other.list()).toEqual([name]);
  });

  test('a closed box takes no more files, and cannot be opened again, even when it was full', async () => {
    const box = boxAt(await relayAt(freshPlace(), '--max-box-files', '1'));
    const name = freshName();
    await box.put(name);
    expect((await box.put('closed')).status).toBe(201);
    await box.delete(name);
    expect([(await box.put(freshName())).text, (await box.delete('closed')).text]).toEqual([
      'box-closed',
      'box-closed',
    ]);
    expect(await box.list()).toEqual(['closed']);
  });

  test('puts that come together cannot pass a box’s limits', async () => {
    const server = await relayAt(freshPlace(), '--max-box-files', '5', '--max-box-mb', '1');
    const answersTo = async (bytes) => {
      const box = boxAt(server);
      const answers = await Promise.all(Array.from({ length: 7 }, () => box.put(freshName(), bytes)));
      return [(await box.list()).length, answers.filter(({ text }) => text === 'box-full').length];
    };
    expect(await answersTo('small')).toEqual([5, 2]);
    expect(await answersTo(randomBytes(300_000))).toEqual([3, 4]);
  });

  test('a store that is nearly full refuses new boxes first, also in a process that has just started', async () => {
    const place = freshPlace();
    const { token, put } = boxAt(await relayAt(place));
    const large = freshName();
    await put(large, randomBytes(910_000));
    const server = await relayAt(place, '--max-store-mb', '1');
    const old = boxAt(server, { token });
    expect((await boxAt(server).put(freshName())).text).toBe('store-full');
    expect((await old.put(freshName())).status).toBe(201);
    expect((await old.put(freshName(), randomBytes(100_000))).text).toBe('store-full');
    await old.delete(large);
    expect((await boxAt(server).put(freshName())).status).toBe(201);
  });

  test('of two processes, one is killed among its puts: all that it answered is whole, and nothing is partial', async () => {
    const place = freshPlace();
    const [doomed, survivor] = await Promise.all([relayAt(place), relayAt(place)]);
    const writer = boxAt(doomed);
    const sent = new Map(Array.from({ length: 20 }, () => [freshName(), randomBytes(200_000)]));
    const answered = [];
    const send = async ([name, bytes]) => {
      const { status } = await writer.put(name, bytes);
      if (status === 201 && answered.push(name) === 5) await doomed.stop();
    };
    await Promise.allSettled([...sent].map(send));
    const reader = boxAt(survivor, { token: writer.token });
    const listed = await reader.list();
    expect(listed).toEqual(expect.arrayContaining(answered));
    expect(listed.length).toBeLessThan(sent.size);
    for (const name of listed) expect((await reader.get(name)).bytes.equals(sent.get(name))).toBe(true);
  });

  test('two devices sync through two processes, one is killed in mid-sync, and nothing is lost', async () => {
    const place = freshPlace();
    const [doomed, survivor] = await Promise.all([relayAt(place), relayAt(place)]);
    const servers = [doomed, survivor];
    let calls = 0;
    let puts = 0;
    // A load balancer, which takes the processes in turn.
    const balanced = (url, init) => {
      const server = servers[calls++ % servers.length];
      const answer = fetch(new URL(new URL(url).pathname, server.url), init);
      if (server === doomed && init.method === 'PUT' && ++puts === 4) void servers.shift().stop();
      return answer;
    };
    const tabs = await Promise.all([0, 1].map(() => new LinkedBrowser({ fetch: balanced }).open()));
    await linkAll(...tabs);
    const standings = [];
    for (let index = 0; index < 24; index++) {
      await tabs[index % 2].import(bookFile([sampleRecord(index)]));
      standings.push(await tabs[index % 2].sync());
    }
    await syncAll(...tabs);
    const fresh = await new LinkedBrowser({ fetch: balanced }).open();
    await fresh.syncing.link(tabs[0].code());
    await fresh.sync();
    expect(standings).toContain('offline');
    for (const tab of [...tabs, fresh]) expect(await tab.results()).toHaveLength(24);
  });
}

describe('a folder', () => behavesAsAStore(() => ({ flags: ['--data', scratchFolder()] })));

describe.runIf(findSeaweed())('an S3 bucket', () => {
  let s3;
  beforeAll(async () => {
    s3 = await startS3();
  }, 100_000);
  afterAll(() => s3?.stop());
  const freshPlace = () => ({ flags: ['--store', `s3://cards/${freshName()}`], env: s3.env });

  behavesAsAStore(freshPlace);

  test.each([
    ['a wrong key', 's3://cards', { AWS_SECRET_ACCESS_KEY: 'wrong' }, '403'],
    ['a bucket that is not there', 's3://nowhere', {}, '404'],
    ['no key', 's3://cards', { AWS_ACCESS_KEY_ID: '' }, 'AWS_ACCESS_KEY_ID'],
  ])('%s is told at the start', (_, store, env, cause) => {
    const result = freecell(['--port', '0', '--no-open', '--store', store], '', { ...s3.env, ...env });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });
});

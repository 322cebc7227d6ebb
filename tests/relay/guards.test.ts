import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { scratchFolder, serving } from '../support/cli';
import { boxAt, bytesIn, CAPPED, filesIn, freshName } from '../support/serving';

test('with no flag the relay uses the user’s data folder, which holds no token', async () => {
  const server = await serving();
  expect(filesIn(server.home)).toEqual([]);
  const box = boxAt(server);
  await box.put(freshName(), 'sealed bytes');
  expect(filesIn(server.home)).toEqual([expect.stringContaining('golden-thread-freecell')]);
  expect(bytesIn(server.home).includes('sealed bytes')).toBe(true);
  expect(bytesIn(server.home).includes(box.token)).toBe(false);
});

test('a list that has not changed is answered with no body', async () => {
  const box = boxAt(await serving());
  const ask = async (tag) => (await box.call('GET', '', undefined, { 'If-None-Match': tag })).status;
  const { etag } = (await box.call('GET', '')).headers;
  expect(await ask(etag)).toBe(304);
  await box.put(freshName());
  expect(await ask(etag)).toBe(200);
});

test('only the game’s own page is heard, and only under a name that the relay knows', async () => {
  const server = await serving(['--allow-host', 'https://Cards.example/play/']);
  const { host, port } = server.url;
  const answerTo = async (headers) => (await boxAt(server, { headers }).put(freshName())).text;
  const hasRelay = async (Host) =>
    (await json((await once(get(new URL('host.json', server.url), { headers: { Host } }), 'response'))[0]))
      .hasRelay;
  for (const own of [
    { Origin: `http://${host}`, 'Sec-Fetch-Site': 'same-origin' },
    { Host: `localhost:${port}`, Origin: `http://localhost:${port}` },
    { Host: 'cards.example', Origin: 'https://cards.example' },
    { Origin: 'https://cards.example' },
  ])
    expect(await answerTo(own)).toBe('');
  for (const Origin of ['https://other.example', 'null', 'http://127.0.0.1:1'])
    expect(await answerTo({ Origin })).toBe('other-origin');
  expect(await answerTo({ 'Sec-Fetch-Site': 'same-site' })).toBe('other-origin');
  expect(await answerTo({ Host: `other.example:${port}`, Origin: `http://other.example:${port}` })).toBe(
    'unknown-host',
  );
  expect([await hasRelay('cards.example'), await hasRelay('other.example')]).toEqual([true, false]);
  expect(await answerTo({ Authorization: 'Bearer ../..' })).toBe('no-token');
  const preflight = await boxAt(server).call('OPTIONS', freshName());
  expect([preflight.status, preflight.headers['access-control-allow-origin']]).toEqual([405, undefined]);
});

test('a file that is too large, or of no stated size, is refused before its body has come', async () => {
  const box = boxAt(await serving([], CAPPED));
  for (const [headers, status] of [
    [{ 'Content-Length': 2_000_001 }, 413],
    [{ 'Content-Length': 1e12 }, 413],
    [{ 'Transfer-Encoding': 'chunked' }, 411],
  ]) {
    const request = box.begin('PUT', freshName(), headers);
    request.flushHeaders();
    const [response] = await once(request, 'response');
    expect([response.statusCode, response.headers.connection]).toEqual([status, 'close']);
    request.destroy();
  }
  expect((await box.put(freshName(), randomBytes(2_000_000))).status).toBe(201);
});

test('requests and new boxes are counted for each address, and only a trusted proxy can name one', async () => {
  const limits = ['--max-requests', '3', '--max-new-boxes', '2'];
  const answersOf = async (server, addresses) => {
    const answers = [];
    for (const address of addresses)
      answers.push((await boxAt(server, { headers: { 'X-Forwarded-For': address } }).put(freshName())).text);
    return answers;
  };
  const refusals = ['', '', 'too-many-boxes', 'too-many-requests'];
  const four = ['192.0.2.1', '192.0.2.2', '192.0.2.3', '192.0.2.4'];
  expect(await answersOf(await serving(limits, CAPPED), four)).toEqual(refusals);
  const proxied = await serving([...limits, '--trust-proxy', 'loopback'], CAPPED);
  expect(await answersOf(proxied, four)).toEqual(['', '', '', '']);
  const forged = four.map((address) => `${address}, 198.51.100.1`);
  expect(await answersOf(proxied, forged)).toEqual(refusals);
  expect(await answersOf(proxied, ['2001:db8::1', '2001:db8::2', '2001:db8::3', '2001:db8::4'])).toEqual(
    refusals,
  );
});

test.runIf(process.platform === 'linux')(
  'uploads that never end hold only so much memory, and one address cannot crowd out another',
  async () => {
    const server = await serving(['--trust-proxy', 'loopback'], CAPPED);
    const from = (number) => boxAt(server, { headers: { 'X-Forwarded-For': `192.0.2.${number}` } });
    const nearlyAll = randomBytes(1_999_999);
    const requests = [];
    let refused = 0;
    const stall = (number) => {
      const request = from(number).begin('PUT', freshName(), { 'Content-Length': 2_000_000 });
      // A refusal closes the connection under the upload.
      request.on('error', () => undefined).on('close', () => refused++);
      request.on('response', (response) => response.resume()).write(nearlyAll);
      requests.push(request);
    };
    for (let count = 0; count < 20; count++) stall(1);
    await expect.poll(() => refused).toBe(17);
    expect((await from(2).put(freshName())).status).toBe(201);
    for (let number = 3; number < 183; number++) stall(number);
    await expect.poll(() => refused, { timeout: 30_000 }).toBe(200 - 31);
    const peakKb = Number(readFileSync(`/proc/${server.pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1]);
    expect(peakKb).toBeLessThan(260_000);
    for (const request of requests) request.destroy();
    await expect.poll(async () => (await from(1).put(freshName(), nearlyAll)).status).toBe(201);
    expect(server.errors()).toBe('');
  },
);

test('a store that fails is told once, and the game is still served', async () => {
  const folder = join(scratchFolder(), 'data');
  const server = await serving(['--data', folder]);
  const box = boxAt(server);
  writeFileSync(folder, 'not a folder');
  expect([(await box.put(freshName())).text, (await box.put(freshName())).text]).toEqual([
    'store-failed',
    'store-failed',
  ]);
  expect((await fetch(server.url)).status).toBe(200);
  expect(server.errors().match(/cannot use/g)).toHaveLength(1);
  rmSync(folder);
  expect((await box.put(freshName())).status).toBe(201);
});

test('--no-relay serves the game as a static host would', async () => {
  const server = await serving(['--no-relay']);
  expect((await boxAt(server).call('GET', '')).status).toBe(404);
  expect(await (await fetch(new URL('host.json', server.url))).json()).toEqual(
    JSON.parse(readFileSync('dist/host.json', 'utf8')),
  );
});

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { networkAddressOf } from '../../src/cli/addresses';
import { BIN, freecell, scratchFolder, serving } from '../support/cli';

/** Starts a server that can find no program but those in `folder`, and gives a reader of its output. */
function servingWithPrograms(folder, port = '0') {
  const server = spawn(process.execPath, [BIN, '--port', port], { env: { PATH: folder } });
  onTestFinished(() => void server.kill());
  const chunks = [];
  server.stdout.on('data', (chunk) => chunks.push(chunk));
  return () => chunks.join('');
}

const PATIENT = { timeout: 20_000 };

test('it serves the game on 127.0.0.1, and no other file', async () => {
  const { url } = await serving();
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toContain('Golden Thread FreeCell');
  for (const path of [
    '/../package.json',
    '/%2e%2e/package.json',
    '//etc/passwd',
    '/assets/',
    '/%',
    '/%00',
    '/..%2fpackage.json',
  ]) {
    const [response] = await once(get({ host: url.hostname, port: url.port, path }), 'response');
    expect(response.resume().statusCode).toBe(404);
  }
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
});

test('it compresses, and lets a browser keep only the files whose names hold a hash', async () => {
  const { url } = await serving();
  const script = `assets/${readdirSync('dist/assets').find((name) => /^index-.*js$/.test(name))}`;
  for (const encoding of ['gzip', 'identity']) {
    const response = await fetch(new URL(script, url), { headers: { 'Accept-Encoding': encoding } });
    expect(response.headers.get('content-encoding') ?? 'identity').toBe(encoding);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'cache-control': 'max-age=31536000, immutable',
      'x-content-type-options': 'nosniff',
      vary: 'Accept-Encoding',
    });
    expect(await response.text()).toBe(readFileSync(`dist/${script}`, 'utf8'));
  }
  for (const path of ['', 'sw.js'])
    expect((await fetch(new URL(path, url))).headers.get('cache-control')).toBe('no-cache');
});

test('a backward range gets the whole file', async () => {
  const response = await fetch((await serving()).url, { headers: { Range: 'bytes=9-3' } });
  expect([response.status, await response.text()]).toEqual([200, readFileSync('dist/index.html', 'utf8')]);
});

test.runIf(process.platform === 'linux')(
  'it hands its address to the system’s opener, and so does a second start',
  async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'xdg-open'), '#!/bin/sh\necho "$1" >> "$0.log"', { mode: 0o755 });
    const opened = () => readFileSync(join(folder, 'xdg-open.log'), 'utf8');
    const output = servingWithPrograms(folder);
    await expect.poll(output, PATIENT).toContain('Press Ctrl+C');
    const url = new URL(output().match(/http\S+/)[0]);
    await expect.poll(opened, PATIENT).toBe(`${url}\n`);
    const second = servingWithPrograms(folder, url.port);
    await expect.poll(opened, PATIENT).toBe(`${url}\n${url}\n`);
    expect(second()).toContain(`already running at ${url}`);
    expect(freecell(['--port', url.port, '--no-open']).status).toBe(0);
  },
);

test('on every interface it keeps its usual address, and tells the page the one for other devices', async () => {
  const hostOf = async ({ url }) => (await fetch(new URL('host.json', url))).json();
  const alone = await serving();
  expect([alone.output, await hostOf(alone)]).toEqual([
    expect.stringContaining('--host 0.0.0.0'),
    { hasRelay: true },
  ]);
  const open = await serving(['--host', '0.0.0.0']);
  const networkAddress = networkAddressOf({ address: '0.0.0.0', port: open.url.port });
  expect([open.url.hostname, await hostOf(open)]).toEqual(['127.0.0.1', { hasRelay: true, networkAddress }]);
  expect(open.output).toContain(networkAddress ?? 'no network address');
});

test('the network address is that of a real interface', () => {
  const having = (address, internal = false) => [{ family: 'IPv4', address, internal }];
  const among = (interfaces) => networkAddressOf({ address: '0.0.0.0', port: 6729 }, interfaces);
  const useless = { lo: having('127.0.0.1', true), eth0: having('169.254.3.4') };
  expect(among(useless)).toBeUndefined();
  expect(among({ ...useless, docker0: having('172.17.0.1'), wlan0: having('192.168.1.5') })).toBe(
    'http://192.168.1.5:6729/',
  );
});

test.runIf(process.platform === 'linux')('a download that is cut off leaves no file open', async () => {
  const { url, pid } = await serving();
  const openFiles = () => readdirSync(`/proc/${pid}/fd`).length;
  const largest = readdirSync('dist/assets').find((name) => name.startsWith('puzzles'));
  const cutOff = async (encoding) => {
    const socket = connect(url.port, url.hostname);
    socket.write(`GET /assets/${largest} HTTP/1.1\r\nHost: here\r\nAccept-Encoding: ${encoding}\r\n\r\n`);
    await once(socket, 'data');
    socket.resetAndDestroy();
  };
  await cutOff('identity');
  const before = openFiles();
  for (let round = 0; round < 15; round++) await Promise.all([cutOff('gzip'), cutOff('identity')]);
  await expect.poll(openFiles).toBeLessThanOrEqual(before);
});

// Other systems always have an opener, and would start a real browser.
test.runIf(process.platform === 'linux')('with no opener it says so, and goes on serving', async () => {
  const output = servingWithPrograms(scratchFolder());
  await expect.poll(output, PATIENT).toContain('No browser could be started');
  expect((await fetch(output().match(/http\S+/)[0])).status).toBe(200);
});

test('it says what to do when another program has the port', async () => {
  const other = createServer((_, response) => response.end('{}')).listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const { port } = other.address();
  await expect(serving(['--port', String(port)])).rejects.toThrow(
    new RegExp(`Port ${port} is already in use.*--port \\d+`),
  );
});

test.each([
  [['--port', 'x'], '“x”'],
  [['--nope'], '--nope'],
  [['shuffle'], '“shuffle”'],
  [['--data', 'a', '--store', 's3://cards'], '--data and --store'],
  [['--no-relay', '--data', 'a'], '--no-relay and --data'],
  [['--store', '/var/cards'], 'use --data'],
  [['--data', 'package.json'], 'cannot use'],
  [['--trust-proxy', 'nginx'], '--trust-proxy takes'],
  [['--max-box-mb', '2GB'], '“2GB”'],
])('%j is bad input', (args, cause) => {
  expect(freecell(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test('the packed game installs and serves outside the checkout', async () => {
  const folder = scratchFolder();
  // On Windows npm is a batch file, and installs its commands beside the packages.
  const isWindows = process.platform === 'win32';
  const npm = (...args) =>
    execFileSync('npm', args, { cwd: folder, encoding: 'utf8', shell: isWindows }).trim();
  // A copy without scripts is packed, since `prepare` would rebuild under the other tests.
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const shipped of manifest.files) cpSync(shipped, join(folder, shipped), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  npm('install', '--global', '--offline', '--prefix', 'installed', `./${npm('pack', '--silent')}`);
  const home = join(npm('root', '--global', '--prefix', 'installed'), manifest.name);
  const bin = isWindows ? join(home, manifest.bin.freecell) : join(folder, 'installed/bin/freecell');
  const { url } = await serving([], { bin });
  const [, script] = (await (await fetch(url)).text()).match(/src="([^"]+\.js)"/);
  expect((await fetch(new URL(script, url))).headers.get('content-type')).toContain('javascript');
  const licences = join(home, 'lib/licences.txt');
  for (const name of ['sirv', 'open']) expect(readFileSync(licences, 'utf8')).toContain(`## ${name} - `);
});

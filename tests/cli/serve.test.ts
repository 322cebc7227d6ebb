import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, freecell, serving } from '../support/cli';

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'freecell-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Starts a server that can find no program but those in `folder`, and gives a reader of its output. */
function servingWithPrograms(folder) {
  const server = spawn(process.execPath, [BIN, '--port', '0'], { env: { PATH: folder } });
  onTestFinished(() => void server.kill());
  const chunks = [];
  server.stdout.on('data', (chunk) => chunks.push(chunk));
  return () => chunks.join('');
}

const PATIENT = { timeout: 20_000 };

test('it serves the game on 127.0.0.1, and no other file', async () => {
  const url = await serving();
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
  const url = await serving();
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
  const response = await fetch(await serving(), { headers: { Range: 'bytes=9-3' } });
  expect([response.status, await response.text()]).toEqual([200, readFileSync('dist/index.html', 'utf8')]);
});

test.runIf(process.platform === 'linux')('it hands its address to the system’s opener', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'xdg-open'), `#!/bin/sh\necho "FreeCell is at $1" > "$0.log"`, { mode: 0o755 });
  const output = servingWithPrograms(folder);
  await expect
    .poll(() => `${readFileSync(join(folder, 'xdg-open.log'))}Press Ctrl+C to stop.\n` === output(), PATIENT)
    .toBe(true);
});

test('with no opener it says so, and goes on serving', async () => {
  const output = servingWithPrograms(scratchFolder());
  await expect.poll(output, PATIENT).toContain('No browser could be started');
  expect((await fetch(output().match(/http\S+/)[0])).status).toBe(200);
});

test('it says what to do when the port is taken', async () => {
  const { port } = await serving();
  const { status, stderr } = freecell(['serve', '--port', port, '--no-open']);
  expect(status).toBe(2);
  expect(stderr).toMatch(new RegExp(`Port ${port} is already in use.*--port \\d+`));
});

test.each([
  [['--port', 'x'], '“x”'],
  [['--nope'], '--nope'],
  [['shuffle'], '“shuffle”'],
])('%j is bad input', (args, cause) => {
  expect(freecell(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test('the packed game installs and serves outside the checkout', async () => {
  const folder = scratchFolder();
  const npm = (...args) => execFileSync('npm', args, { cwd: folder, encoding: 'utf8' }).trim();
  // A copy without scripts is packed, since `prepare` would rebuild under the other tests.
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  execFileSync('cp', ['-R', ...manifest.files, folder]);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  npm('install', '--global', '--offline', '--prefix', 'installed', `./${npm('pack', '--silent')}`);
  const url = await serving(join(folder, 'installed/bin/freecell'));
  const [, script] = (await (await fetch(url)).text()).match(/src="([^"]+\.js)"/);
  expect((await fetch(new URL(script, url))).headers.get('content-type')).toContain('javascript');
  const licences = join(folder, 'installed/lib/node_modules', manifest.name, 'lib/licences.txt');
  for (const name of ['sirv', 'open']) expect(readFileSync(licences, 'utf8')).toContain(`## ${name} - `);
});

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freecell, serving } from '../support/cli';

test('it serves the game on 127.0.0.1, and no other file', async () => {
  const url = await serving();
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toContain('Golden Thread FreeCell');
  for (const path of ['/../package.json', '/%2e%2e/package.json', '//etc/passwd', '/assets/', '/%']) {
    const [response] = await once(get({ host: url.hostname, port: url.port, path }), 'response');
    expect(response.resume().statusCode).toBe(404);
  }
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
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
  const folder = mkdtempSync(join(tmpdir(), 'freecell-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const npm = (...args) => execFileSync('npm', args, { cwd: folder, encoding: 'utf8' }).trim();
  // A copy without scripts is packed, since `prepare` would rebuild under the other tests.
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  execFileSync('cp', ['-R', ...manifest.files, folder]);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  npm('install', '--global', '--offline', '--prefix', 'installed', `./${npm('pack', '--silent')}`);
  const url = await serving(join(folder, 'installed/bin/freecell'));
  const [, script] = (await (await fetch(url)).text()).match(/src="([^"]+\.js)"/);
  expect((await fetch(new URL(script, url))).headers.get('content-type')).toContain('javascript');
});

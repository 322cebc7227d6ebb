import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { deal, parseBoard, play, solve } from '../../src/index';

const [, EXAMPLE] = /```js\n(.*?)```/s.exec(readFileSync('docs/library.md', 'utf8'));
const PRINTED = EXAMPLE.match(/(?<=; \/\/ ).*/g).join('\n');
const folder = mkdtempSync(join(tmpdir(), 'library-'));
const run = (command, ...args) =>
  execFileSync(command, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' }).trim();

// Packing the project itself would build it again, under the feet of the other tests.
beforeAll(() => {
  const { scripts, devDependencies, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  const home = join(folder, 'node_modules', manifest.name);
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, 'package.json'), JSON.stringify(manifest));
  for (const shipped of manifest.files) cpSync(shipped, join(home, shipped), { recursive: true });
  for (const name of ['example.mjs', 'example.mts']) writeFileSync(join(folder, name), EXAMPLE);
});
afterAll(() => rmSync(folder, { recursive: true }));

test('the example in the docs runs on the shipped files', () => {
  expect(run(process.execPath, 'example.mjs')).toBe(PRINTED);
});

test('it bundles for a browser, with nothing of Pixi or Node', async () => {
  const lib = { entry: 'example.mjs', formats: ['es'], fileName: () => 'bundle.mjs' };
  await build({ root: folder, configFile: false, logLevel: 'error', build: { lib } });
  expect(readFileSync(join(folder, 'dist/bundle.mjs'), 'utf8')).not.toMatch(/pixi|node:|browser-external/i);
  expect(run(process.execPath, 'dist/bundle.mjs')).toBe(PRINTED);
});

test('its types take the example, and keep a position opaque', () => {
  writeFileSync(join(folder, 'wrong.mts'), `${EXAMPLE}start.piles;`);
  const options = { strict: true, noEmit: true, module: ts.ModuleKind.NodeNext, types: [] };
  const program = ts.createProgram(
    ['example.mts', 'wrong.mts'].map((name) => join(folder, name)),
    options,
  );
  expect(program.getSemanticDiagnostics().map(({ messageText }) => messageText)).toEqual([
    "Property 'piles' does not exist on type 'Position'.",
  ]);
});

test.each([
  [() => play(deal(6729), '1h'), '1h: The king of clubs cannot go home yet.'],
  [() => deal(1.234), '“1.234” is not a table number'],
  [() => deal('5'), '“number” must be of type number'],
  [() => deal(88, 'seahaven'), '“options” must be of type object'],
  [() => solve(88), 'A position comes from'],
  [() => play(deal(1)), '“move” must be of type string'],
  [() => parseBoard(), '“text” must be of type string'],
  [() => deal(1, { game: 'klondike' }), 'no game “klondike”'],
  [() => deal(1, { cells: 9 }), 'from 0 to 8 cells'],
  [() => parseBoard('AS'), 'are missing'],
  [() => solve(deal(1), { budget: 0 }), 'at least 1'],
])('bad input throws its cause: %#', (call, cause) => expect(call).toThrow(cause));

test('a verdict that is no win has no moves', () => {
  expect([solve(deal(11982)), solve(deal(11982), { budget: 100 })]).toEqual([
    { verdict: 'lost', moves: [] },
    { verdict: 'unknown', moves: [] },
  ]);
});

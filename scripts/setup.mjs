// Makes a fresh clone ready: installs the tools if they are missing, and generates the assets.
// The argument `build` also builds the game and the command line.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Output goes to standard error, which keeps `npm pack`'s own output clean. */
function run(command, ...args) {
  const shell = process.platform === 'win32' && command === 'npm';
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], shell });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled([name, wanted]) {
  const manifest = `node_modules/${name}/package.json`;
  // An alias reads `npm:package@version`.
  const version = wanted.split('@').at(-1);
  return existsSync(manifest) && readJson(manifest).version === version;
}

if (!Object.entries(readJson('package.json').devDependencies).every(isInstalled)) {
  // These flags undo what an outer npm may have set, and --ignore-scripts keeps `prepare` from recursing.
  run('npm', 'ci', '--include=dev', '--ignore-scripts', '--global=false', '--dry-run=false');
}
await import('./extract-art.mjs');
await import('./make-grain.mjs');
await import('./make-sounds.mjs');
await import('./make-words.mjs');
if (process.argv.includes('build')) {
  const build = [process.execPath, 'node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'];
  run(...build);
  run(...build, '--ssr');
}

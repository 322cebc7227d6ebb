// Finds a Chromium for the tests and benchmarks, or installs one.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

export const findOnPath = (name, path) => which.sync(name, { nothrow: true, path }) ?? undefined;

/** The shell has none of a browser's own windows to draw, which are a quarter of a test's work. */
const SHELL = 'chromium-headless-shell';

export const findChromium = () =>
  process.env.CHROMIUM ??
  findOnPath(SHELL) ??
  findOnPath('chromium') ??
  [chromium.executablePath()].find(existsSync);

const succeeds = (command, ...args) =>
  spawnSync(command, args, {
    stdio: 'inherit',
    timeout: 300_000,
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  }).status === 0;

/** Installs Debian packages, where that needs no password. */
export const installWithApt = (...names) =>
  process.getuid?.() === 0 &&
  findOnPath('apt-get') !== undefined &&
  succeeds('apt-get', 'update', '-qq') &&
  succeeds('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...names);

const hasJapaneseFont = () => spawnSync('fc-list', [':lang=ja']).stdout?.length > 0;

export function installChromium() {
  if (!findChromium()) installWithApt(SHELL);
  if (!findChromium())
    succeeds(process.execPath, 'node_modules/@playwright/test/cli.js', 'install', 'chromium', '--no-shell');
  // Without one, the walk through the screens in Japanese would measure empty boxes.
  if (!hasJapaneseFont()) installWithApt('fonts-noto-cjk');
  if (findChromium()) return;
  console.error('Chromium could not be installed. Install it, and put it on PATH or name it in CHROMIUM.');
  process.exit(1);
}

/** Without `webgl`, Pixi takes its Canvas renderer, which is far quicker than WebGL on a machine with no GPU. */
export const launchOptions = ({ webgl = false } = {}) => ({
  executablePath: findChromium(),
  args: [
    '--disable-background-networking',
    '--disable-quic',
    ...(webgl ? ['--enable-unsafe-swiftshader'] : ['--disable-3d-apis', '--disable-gpu']),
  ],
});

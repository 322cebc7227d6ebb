import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

export const BIN = 'lib/freecell.js';

export function freecell(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  return { status, stdout, stderr };
}

/** Starts a server on any free port, for the length of a test, and gives its address. */
export async function serving(bin = BIN) {
  const server = spawn(process.execPath, [bin, '--port', '0', '--no-open']);
  onTestFinished(() => void server.kill());
  const [line] = await once(server.stdout, 'data');
  return new URL(String(line).match(/http\S+/)[0]);
}

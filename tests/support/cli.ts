import { spawnSync } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { BIN, makeFolder, removeFolder, startServer } from './serving';

export { BIN };

export function freecell(args, input = '', env = process.env) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input,
    env,
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  return { status, stdout, stderr };
}

export function scratchFolder() {
  const folder = makeFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/** A server for the length of a test. Its user's home is a scratch folder. */
export async function serving(flags = [], options = {}) {
  const home = scratchFolder();
  const env = { HOME: home, XDG_DATA_HOME: '', LOCALAPPDATA: home, ...options.env };
  const server = await startServer(flags, { ...options, env });
  onTestFinished(server.stop);
  return { ...server, home };
}

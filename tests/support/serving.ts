// The real command, as a server.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';

export const BIN = 'lib/freecell.js';

/** For `startServer`: a heap that a leak, or a body read whole, would soon overflow. */
export const CAPPED = { nodeFlags: ['--max-old-space-size=48'] };

export const makeFolder = () => mkdtempSync(join(tmpdir(), 'freecell-'));
export const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true });

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

/** The paths and the contents of all that a folder holds. */
export const bytesIn = (folder) =>
  Buffer.concat(filesIn(folder).flatMap((path) => [Buffer.from(path), readFileSync(path)]));

/** Starts `freecell serve`, on any free port unless `flags` name one. `stop` kills it outright. */
export async function startServer(flags = [], { bin = BIN, env = {}, nodeFlags = [] } = {}) {
  const child = spawn(process.execPath, [...nodeFlags, bin, '--port', '0', '--no-open', ...flags], {
    env: { ...process.env, ...env },
  });
  const exited = once(child, 'exit');
  const errors = [];
  child.stderr.on('data', (chunk) => errors.push(chunk));
  const [first] = await Promise.race([once(child.stdout, 'data'), exited]);
  if (!Buffer.isBuffer(first)) throw new Error(`The server did not start: ${errors.join('')}`);
  const output = String(first);
  return {
    url: new URL(output.match(/http\S+/)[0]),
    output,
    errors: () => errors.join(''),
    pid: child.pid,
    stop: async () => {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

export const freshName = () => randomBytes(12).toString('hex');

/** The four calls on one box. Unlike `fetch`, they send any header and any path as it is given. */
export function boxAt({ url }, { token = randomBytes(32).toString('hex'), headers = {}, agent } = {}) {
  const begin = (method, name, more = {}) =>
    request({
      host: url.hostname,
      port: url.port,
      path: `/relay/box/${name}`,
      method,
      agent,
      headers: { Authorization: `Bearer ${token}`, ...headers, ...more },
    });
  const call = async (method, name, body, more) => {
    const [response] = await once(begin(method, name, more).end(body), 'response');
    const bytes = await buffer(response);
    return { status: response.statusCode, headers: response.headers, bytes, text: String(bytes).trim() };
  };
  return {
    token,
    begin,
    call,
    list: async () => JSON.parse((await call('GET', '')).text),
    get: (name) => call('GET', name),
    put: (name, body = 'sealed') => call('PUT', name, body),
    delete: (name) => call('DELETE', name),
  };
}

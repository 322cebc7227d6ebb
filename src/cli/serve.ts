import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import open from 'open';
import { BadInput, quoted } from '../formats/bad-input';
import { type Options, wholeNumber } from './arguments';
import { site } from './site';

/** Fixed, because a browser files what it stores under the port. */
const DEFAULT_PORT = 6729;

export async function serve(options: Options): Promise<void> {
  const port = options.port === undefined ? DEFAULT_PORT : wholeNumber('port', options.port, 0, 65535);
  const host = options.host || '127.0.0.1';
  const server = createServer(site(fileURLToPath(new URL('../dist', import.meta.url))));
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new BadInput(whyNot(error, host, port));
  });
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  const url = `http://${name}:${(server.address() as AddressInfo).port}/`;
  process.stdout.write(`FreeCell is at ${url}\nPress Ctrl+C to stop.\n`);
  if (options['no-open']) return;
  await open(url).catch(() =>
    process.stdout.write('No browser could be started. Open that address in one.\n'),
  );
}

function whyNot({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  const another = `choose another with --port ${port >= 1024 && port < 65535 ? port + 1 : DEFAULT_PORT}`;
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use. Stop the program that has it, or ${another}.`;
  if (code === 'EACCES') return `You may not open port ${port}: ${another}.`;
  return `Cannot listen on ${quoted(host)} (${message}). Give --host an address of this machine.`;
}

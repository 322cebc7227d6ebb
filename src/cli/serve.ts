import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import open from 'open';
import { tell } from '../words/command-line';
import { type Options, wholeNumber } from './arguments';
import { Misuse } from './misuse';
import { site } from './site';

/** Fixed, because a browser files what it stores under the port. */
const DEFAULT_PORT = 6729;

export async function serve(options: Options): Promise<void> {
  const port = options.port === undefined ? DEFAULT_PORT : wholeNumber('port', options.port, 0, 65535);
  const host = options.host || '127.0.0.1';
  const server = createServer(site(fileURLToPath(new URL('../dist', import.meta.url))));
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    const another = String(port >= 1024 && port < 65535 ? port + 1 : DEFAULT_PORT);
    throw new Misuse(
      tell('serve-refused', {
        code: error.code ?? '',
        reason: error.message,
        host,
        port: String(port),
        another,
      }),
    );
  });
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  const url = `http://${name}:${(server.address() as AddressInfo).port}/`;
  process.stdout.write(`${tell('serving', { url })}\n`);
  if (options['no-open']) return;
  await open(url).catch(() => process.stdout.write(`${tell('serve-no-browser')}\n`));
}

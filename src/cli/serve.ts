import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import open from 'open';
import { name as packageName } from '../../package.json';
import { HOST_FILE, type Host, isLoopback } from '../formats/relay-protocol';
import { hostNameOf } from '../relay/origins';
import { isForRelay } from '../relay/relay';
import { tell } from '../words/command-line';
import { networkAddressOf, ownAddressOf } from './addresses';
import { type Options, wholeNumber } from './arguments';
import { Misuse } from './misuse';
import { relayOf, type ServedRelay } from './relay-options';
import { site } from './site';

/** Fixed, because a browser files what it stores under the port. */
const DEFAULT_PORT = 6729;
/** Long enough for the largest file on a poor connection. */
const REQUEST_MS = 120_000;

const say = (...lines: (string | undefined)[]) =>
  process.stdout.write(`${lines.filter(Boolean).join('\n')}\n`);

function hostFor(request: IncomingMessage, server: Server, served?: ServedRelay): Host {
  const isHere =
    isLoopback(hostNameOf(request)) &&
    isLoopback(request.socket.remoteAddress?.replace(/^::ffff:/, '') ?? '');
  return {
    hasRelay: !!served?.origins.knowsHost(request),
    networkAddress: isHere ? networkAddressOf(server.address() as AddressInfo) : undefined,
  };
}

function serverOf(served?: ServedRelay): Server {
  const answerWithFile = site(fileURLToPath(new URL('../dist', import.meta.url)));
  const server = createServer({ requestTimeout: REQUEST_MS }, (request, response) => {
    if (served && isForRelay(request)) return void served.relay.answer(request, response);
    if (request.url !== `/${HOST_FILE}` || request.method !== 'GET') return answerWithFile(request, response);
    response.writeHead(200, {
      'Content-Type': 'application/json',
      'Cache-Control': 'no-store',
      Server: packageName,
    });
    response.end(JSON.stringify(hostFor(request, server, served)));
  });
  // A download that nobody reads would otherwise hold its socket and its file for ever.
  return server.setTimeout(REQUEST_MS);
}

const isGameAt = (url: string): Promise<boolean> =>
  fetch(url + HOST_FILE, {
    signal: AbortSignal.timeout(2000),
    redirect: 'manual',
    headers: { Connection: 'close' },
  }).then(
    ({ headers }) => headers.get('server') === packageName,
    () => false,
  );

function whyNotListening({ code = '', message }: NodeJS.ErrnoException, host: string, port: number): string {
  const another = String(port >= 1024 && port < 65535 ? port + 1 : DEFAULT_PORT);
  return tell('serve-refused', { code, reason: message, host, port: String(port), another });
}

/** Starts the server, unless the game is running there already. Gives the address to open. */
async function start(options: Options): Promise<string> {
  const port = options.port === undefined ? DEFAULT_PORT : wholeNumber('port', options.port, 0, 65535);
  const host = options.host || '127.0.0.1';
  const served = await relayOf(options);
  const server = serverOf(served);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (caught) {
    const error = caught as NodeJS.ErrnoException;
    const url = ownAddressOf(host, port);
    if (error.code !== 'EADDRINUSE' || !(await isGameAt(url)))
      throw new Misuse(whyNotListening(error, host, port));
    say(tell('serving-already', { url }));
    return url;
  }
  const bound = server.address() as AddressInfo;
  const url = ownAddressOf(host, bound.port);
  const network = networkAddressOf(bound);
  const reach = isLoopback(bound.address) ? 'serve-here-only' : 'serve-no-network';
  say(
    tell('serving', { url }),
    network ? tell('serve-network', { url: network }) : tell(reach),
    served && tell('serve-relay', { place: served.place }),
    tell('serve-stop'),
  );
  return url;
}

export async function serve(options: Options): Promise<void> {
  const url = await start(options);
  if (!options['no-open']) await open(url).catch(() => say(tell('serve-no-browser')));
}

import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { Refusal } from './refusal';

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/** The name in a request's `Host`, in lower case and without its port. */
export const hostNameOf = ({ headers }: IncomingMessage): string =>
  urlOf(`http://${headers.host ?? ''}`)?.hostname ?? '';

/** Keeps the pages of other sites away from the relay. */
export class Origins {
  /** `publicNames` are the operator's, and `machineNames` those that a machine has by itself. */
  constructor(
    private readonly publicNames: readonly string[],
    private readonly machineNames: readonly string[],
  ) {}

  /** Anybody can point a name of their own at this machine, and nobody can do that with a number. */
  knowsHost(request: IncomingMessage): boolean {
    const name = hostNameOf(request);
    const isNumber = isIP(name.replace(/^\[|\]$/g, '')) > 0;
    return isNumber || this.publicNames.includes(name) || this.machineNames.includes(name);
  }

  /** Throws a Refusal unless the request is from the game's own page, or from no page at all. */
  check(request: IncomingMessage): void {
    if (!this.knowsHost(request)) throw new Refusal('unknown-host');
    const { origin, host, 'sec-fetch-site': site = 'none' } = request.headers;
    if (site !== 'none' && site !== 'same-origin') throw new Refusal('other-origin');
    if (origin === undefined) return;
    const page = urlOf(origin);
    // A proxy may have put its own Host in place of the public one.
    const isOwn = page && (page.host === host || this.publicNames.includes(page.hostname));
    if (!isOwn) throw new Refusal('other-origin');
  }
}

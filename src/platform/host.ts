import * as v from 'valibot';
import { HOST_FILE, type Host } from '../formats/relay-protocol';

const HostSchema = v.object({
  hasRelay: v.boolean(),
  networkAddress: v.optional(v.pipe(v.string(), v.startsWith('http://'))),
});

/** On the computer that serves the game, the screens wait for the answer. */
const PATIENCE_MS = 5000;

const NO_RELAY: Host = { hasRelay: false };

/** What the game's host offers. Nothing, where it does not answer. */
export async function fetchHost(): Promise<Host | undefined> {
  try {
    const response = await fetch(HOST_FILE, { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) });
    const host = v.safeParse(HostSchema, await response.json().catch(() => undefined));
    return response.status >= 500 ? undefined : host.success ? host.output : NO_RELAY;
  } catch {
    return undefined;
  }
}

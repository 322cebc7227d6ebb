// One box on the relay, through its four calls. Text goes in and comes out, and only sealed bytes travel.

import type { Trouble } from '../contract/sync';
import { parseJson } from '../formats/json';
import type { CodeKind } from '../formats/link-code';
import { BOX_PATH, CLOSING_FILE, isFileName } from '../formats/relay-protocol';
import { type Keys, keysOf, openFile, sealFile } from './sealing';
import { inSlices } from './slices';

/** A list is small, so silence is soon a lost connection. A file may be long on a poor one. */
const PATIENCE_MS = { list: 15_000, file: 120_000 };

/** So many calls are under way at once. */
export const AT_ONCE = 4;

export class RelayFailure extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}

/** Anything else that can fail in a round is the browser's storage. */
export const troubleBehind = (error: unknown): Trouble =>
  error instanceof RelayFailure ? error.trouble : 'no-storage';

export class BoxClosed extends Error {}

export interface RelayAddress {
  /** The game's own. */
  readonly base: string;
  readonly fetch: (url: string, init: RequestInit) => Promise<Response>;
}

/** Every method rejects with a RelayFailure unless the relay did as it was asked. */
export class Box {
  private readonly keys: Keys;
  private listed?: { readonly tag: string; readonly names: readonly string[] };

  constructor(
    private readonly relay: RelayAddress,
    kind: CodeKind,
    code: string,
  ) {
    this.keys = keysOf(kind, code);
  }

  get id(): string {
    return this.keys.id;
  }

  /** Whether the box holds a closing marker that a holder of the code has sealed. */
  async isClosed(names: readonly string[]): Promise<boolean> {
    return names.includes(CLOSING_FILE) && (await this.get(CLOSING_FILE))?.text !== undefined;
  }

  /** Puts the closing marker, unless there is one. */
  async close(): Promise<void> {
    await this.put(CLOSING_FILE, '').catch((error: unknown) => {
      if (!(error instanceof BoxClosed)) throw error;
    });
  }

  async list(): Promise<readonly string[]> {
    const { listed } = this;
    const headers: HeadersInit = listed ? { 'If-None-Match': listed.tag } : {};
    const { status, tag, bytes } = await this.call('', { method: 'GET', headers }, [200, 304]);
    if (status === 304 && listed) return listed.names;
    // A host without a relay may answer any address with a page.
    const answer = parseJson(new TextDecoder().decode(bytes));
    if (!Array.isArray(answer)) throw new RelayFailure('refusing');
    const names = [...new Set(answer.filter(isFileName))];
    this.listed = tag ? { tag, names } : undefined;
    return names;
  }

  /** Nothing, if the file is no longer there. One that does not open has no `text`. */
  async get(name: string): Promise<{ readonly text?: string } | undefined> {
    const { status, bytes } = await this.call(name, { method: 'GET' }, [200, 404]);
    return status === 200 ? { text: openFile(this.keys, name, bytes) } : undefined;
  }

  /** Rejects with BoxClosed where the relay says so, which only the box's own marker can prove. */
  async put(name: string, text: string): Promise<void> {
    const body = sealFile(this.keys, name, text) as Uint8Array<ArrayBuffer>;
    // A browser may repeat a put whose answer was lost, and then finds its own file there.
    const { status } = await this.call(name, { method: 'PUT', body }, [201, 409, 410]);
    if (status === 410) throw new BoxClosed();
  }

  async delete(names: readonly string[]): Promise<void> {
    for (const slice of inSlices(names, AT_ONCE))
      await Promise.all(slice.map((name) => this.call(name, { method: 'DELETE' }, [204])));
  }

  private async call(name: string, init: RequestInit, expected: readonly number[]) {
    const answer = await this.send(name, init).catch(() => {
      throw new RelayFailure('offline');
    });
    if (expected.includes(answer.status)) return answer;
    throw new RelayFailure(troubleOf(answer.status));
  }

  private async send(name: string, init: RequestInit) {
    const response = await this.relay.fetch(new URL(BOX_PATH + name, this.relay.base).href, {
      ...init,
      headers: { ...init.headers, Authorization: `Bearer ${this.keys.token}` },
      cache: 'no-store',
      redirect: 'error',
      signal: AbortSignal.timeout(name ? PATIENCE_MS.file : PATIENCE_MS.list),
    });
    const bytes = new Uint8Array(await response.arrayBuffer());
    return { status: response.status, tag: response.headers.get('ETag'), bytes };
  }
}

/** A proxy whose relay is down, or a relay that is busy for a moment, is as good as no connection. */
function troubleOf(status: number): Trouble {
  if (status === 507 || status === 413) return 'full';
  return status >= 500 ? 'offline' : 'refusing';
}

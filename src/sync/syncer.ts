// All that a page can ask of syncing. It runs in a worker, so that no size of book holds up a frame.

import { randomBytes } from '@noble/ciphers/utils.js';
import { summariesOf } from '../book/book';
import { type Sync, type Trouble, UNLINKED } from '../contract/sync';
import { makeCode, RANDOM_CHARACTERS } from '../formats/link-code';
import { isOpen } from '../record/attempt';
import { gamesIn, type Item, otherItemsIn } from '../record/items';
import { FORMAT_VERSION } from '../record/record-schema';
import type { Arrival } from '../storage/arrival';
import type { Database } from '../storage/database';
import { readLink } from '../storage/stored-link';
import { Box, type RelayAddress, RelayFailure } from './box';
import { deviceId, labelId } from './box-items';
import { erasuresOfAll, obey } from './erasing';
import { Exchange, isClosed, type Presence } from './exchange';
import { clearLink, LinkChanged, LinkedStore } from './linked-store';
import { enterAsDue } from './outgoing';
import { freshName } from './sealing';

export interface Outcome {
  readonly sync: Sync;
  readonly hasSent: boolean;
}

const arrivalOf = (changed: readonly Item[]): Arrival => ({
  open: gamesIn(changed)
    .filter(isOpen)
    .map(({ id, savedAt }) => ({ id, savedAt })),
  summaries: summariesOf(gamesIn(changed)),
  otherItems: otherItemsIn(changed),
});

/** Anything else that can fail here is the browser's storage. */
const troubleOf = (error: unknown): Trouble => (error instanceof RelayFailure ? error.trouble : 'no-storage');

const attempt = <T>(work: Promise<T>): Promise<T | Trouble> => work.catch(troubleOf);

/** No method rejects. Each but `unlink` must have ended before the next begins. */
export class Syncer {
  private exchange?: Exchange;

  constructor(
    private readonly database: Database,
    private readonly relay: RelayAddress,
    private readonly now: () => number,
  ) {}

  /** How things stand, with no call to the relay. A linked device has this `standing`. */
  async describe(standing: Sync['standing']): Promise<Sync> {
    try {
      const exchange = await this.current();
      if (exchange) return { standing, membership: await exchange.membership() };
      return (await readLink(this.database)) === 'closed' ? { standing: 'closed' } : UNLINKED;
    } catch (error) {
      return error instanceof LinkChanged ? this.describe('working') : { standing: 'no-storage' };
    }
  }

  async sync(presence: Presence, onArrival: (arrival: Arrival) => unknown): Promise<Outcome> {
    try {
      const round = await (await this.current())?.round(presence, (changed) => onArrival(arrivalOf(changed)));
      // Where there was no link or the box was closed, any link that stands now has yet to sync.
      const standing = !round || round.standing === 'closed' ? 'working' : round.standing;
      return { sync: await this.describe(standing), hasSent: !!round?.hasSent };
    } catch (error) {
      const standing = error instanceof LinkChanged ? 'working' : troubleOf(error);
      return { sync: await this.describe(standing), hasSent: false };
    }
  }

  /** The relay is asked first, so that a code which cannot work never costs the device the link that it has. */
  link(presence: Presence, given?: string): Promise<Trouble | 'closed' | undefined> {
    const code = given ?? makeCode('devices', randomBytes(RANDOM_CHARACTERS));
    const work = async () => {
      const old = await this.current();
      if (old?.link.code === code) return undefined;
      const box = new Box(this.relay, code);
      if (await isClosed(box, await box.list())) return 'closed';
      await old?.leave(presence);
      await this.database.run('readwrite', async (transaction) => {
        const link = { code, device: freshName(), hasJoined: !!given, isSettled: false, entries: 0 };
        const store = new LinkedStore(transaction, link);
        await clearLink(transaction);
        await enterAsDue(store, await store.allIds());
      });
      return undefined;
    };
    return attempt(work());
  }

  unlink(presence: Presence): Promise<Trouble | undefined> {
    // Another tab may have unlinked already.
    return attempt(this.current().then(async (exchange) => void (await exchange?.leave(presence))));
  }

  close(): Promise<Trouble | undefined> {
    return this.withExchange((exchange) => exchange.close());
  }

  label(device: string, label: { name: string; isRemoved: boolean }): Promise<Trouble | undefined> {
    const id = labelId(device);
    return this.inStore(async (store) => {
      // Whatever the clocks say, it outdates the last label, and the last word of the device that it removes.
      const earlier = await Promise.all([store.boxItem(id), store.boxItem(deviceId(device))]);
      const at = Math.max(this.now(), ...earlier.map((item) => (item?.at ?? 0) + 1));
      await store.keepAndOwe({ kind: 'label', version: FORMAT_VERSION, id, at, ...label });
    });
  }

  eraseEverywhere(): Promise<Trouble | undefined> {
    return this.inStore(async (store) => obey(store, await erasuresOfAll(store, this.now())));
  }

  obeyErasure(): Promise<Trouble | undefined> {
    return this.withExchange(async (exchange) => {
      await exchange.run((store) => obey(store, exchange.asked));
      exchange.passedOver.retryPartial();
    });
  }

  private inStore(work: (store: LinkedStore) => Promise<void>): Promise<Trouble | undefined> {
    return this.withExchange((exchange) => exchange.run(work));
  }

  private withExchange(work: (exchange: Exchange) => Promise<void>): Promise<Trouble | undefined> {
    const run = async () => {
      const exchange = await this.current();
      if (!exchange) throw new LinkChanged();
      await work(exchange);
      return undefined;
    };
    return attempt(run());
  }

  /** Another tab may have linked or unlinked, so the store is asked each time. */
  private async current(): Promise<Exchange | undefined> {
    const link = await readLink(this.database);
    if (typeof link !== 'object') this.exchange = undefined;
    else if (link.device !== this.exchange?.link.device)
      this.exchange = new Exchange(this.database, link, new Box(this.relay, link.code), this.now);
    return this.exchange;
  }
}

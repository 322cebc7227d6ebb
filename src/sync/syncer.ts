// All that a page can ask of syncing. It runs in a worker, so that no size of book holds up a frame.

import { summariesOf } from '../book/book';
import { type Sync, type Trouble, UNLINKED } from '../contract/sync';
import { isOpen } from '../record/attempt';
import { gamesIn, type Item, otherItemsIn } from '../record/items';
import { FORMAT_VERSION } from '../record/record-schema';
import type { Arrival } from '../storage/arrival';
import type { Database } from '../storage/database';
import { readLink } from '../storage/stored-link';
import { Box, type RelayAddress, troubleBehind } from './box';
import { deviceId, labelId } from './box-items';
import { erasuresOfAll, obey } from './erasing';
import { Exchange, type Presence } from './exchange';
import { LinkChanged, type LinkedStore } from './linked-store';
import { startLink } from './new-link';
import { freshCode } from './sealing';

export interface Outcome {
  readonly sync: Sync;
  readonly hasSent: boolean;
}

const arrivalOf = (changed: readonly Item[]): Arrival => ({
  open: gamesIn(changed)
    .filter(isOpen)
    .map(({ id, newTurns, acts }) => ({ id, newTurns, acts })),
  summaries: summariesOf(gamesIn(changed)),
  otherItems: otherItemsIn(changed),
});

const attempt = <T>(work: Promise<T>): Promise<T | Trouble> => work.catch(troubleBehind);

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
      if (exchange) return { standing, linkView: await exchange.linkView() };
      return (await readLink(this.database)) === 'closed' ? { standing: 'closed' } : UNLINKED;
    } catch (error) {
      return error instanceof LinkChanged ? this.describe('working') : { standing: 'no-storage' };
    }
  }

  async sync(presence: Presence, onArrival: (arrival: Arrival) => unknown): Promise<Outcome> {
    try {
      const round = await (await this.current())?.round(presence, (changed) => onArrival(arrivalOf(changed)));
      return { sync: await this.describe(round?.standing ?? 'working'), hasSent: !!round?.hasSent };
    } catch (error) {
      const standing = error instanceof LinkChanged ? 'working' : troubleBehind(error);
      return { sync: await this.describe(standing), hasSent: false };
    }
  }

  /** The relay is asked first, so that a code which cannot work never costs the device the link that it has. */
  link(presence: Presence, given?: string): Promise<Trouble | 'closed' | undefined> {
    const code = given ?? freshCode('devices');
    const work = async () => {
      const old = await this.current();
      if (old?.link.code === code) return undefined;
      const box = new Box(this.relay, 'devices', code);
      const foundFiles = await box.list();
      if (await box.isClosed(foundFiles)) return 'closed';
      await old?.leave(presence);
      await this.database.run('readwrite', (transaction) =>
        startLink(transaction, { code, hasJoined: !!given, foundFiles }),
      );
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
      await exchange.run((store) => obey(store, exchange.reader.asked));
      exchange.reader.passedOver.retryAll();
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
      this.exchange = new Exchange(this.database, link, new Box(this.relay, 'devices', link.code), this.now);
    return this.exchange;
  }
}

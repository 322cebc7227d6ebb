// One link's dealings with its box. A round lists, reads, puts and folds, in that order, and may stop anywhere.

import type { DeviceForm, LinkView } from '../contract/sync';
import { CLOSING_FILE } from '../formats/relay-protocol';
import { FORMAT_VERSION } from '../record/record-schema';
import type { Database } from '../storage/database';
import type { Link } from '../storage/database-schema';
import { type Box, BoxClosed, RelayFailure } from './box';
import { type DeviceItem, deviceId, listDevices } from './box-items';
import { nextFold, SPENT } from './folding';
import { makeLetter } from './letter';
import { clearLink, LinkedStore } from './linked-store';
import { startLink } from './new-link';
import { gatherDue, pack } from './outgoing';
import { type OnArrival, Reader } from './reader';
import { freshName } from './sealing';

/** A box that changes under so many laps of one round is not to be trusted. */
const MOST_LAPS = 4;
/** A device with nothing to send says that it is there, once its last word is this much older than its last use. */
const SEEN_EVERY_MS = 300_000;

/** What only the page knows of this device. The times are milliseconds since 1970. */
export interface Presence {
  readonly form: DeviceForm;
  readonly shownAt: number;
  readonly playedAt: number;
}

export interface Round {
  /** It is `working` where the link has ended, since any link that follows has yet to sync. */
  readonly standing: 'synced' | 'asking' | 'working';
  readonly hasSent: boolean;
}

export class Exchange {
  readonly reader: Reader;

  constructor(
    private readonly database: Database,
    readonly link: Link,
    private readonly box: Box,
    private readonly now: () => number,
  ) {
    this.reader = new Reader(box, (work) => this.run(work));
  }

  run<T>(work: (store: LinkedStore) => Promise<T>): Promise<T> {
    return LinkedStore.run(this.database, this.link, work);
  }

  async round(presence: Presence, onArrival: OnArrival): Promise<Round> {
    for (let lap = 0; lap < MOST_LAPS; lap++) {
      const round = await this.lap(presence, onArrival);
      if (round) return round;
    }
    throw new RelayFailure('refusing');
  }

  /** Puts the marker. The next round reads what is left, empties the box and goes on under a new code. */
  async close(): Promise<void> {
    await this.run((store) => store.update({ isClosing: true }));
    await this.box.close();
  }

  /** Unlinks at once. The others are told if the relay answers, and otherwise list this device as last seen. */
  async leave(presence: Presence): Promise<void> {
    const farewell = await this.run(async (store) => {
      const device = { ...(await this.deviceItem(store, presence)), hasLeft: true };
      await clearLink(store.transaction);
      return makeLetter([], [JSON.stringify(device)]);
    });
    this.box.put(freshName(), farewell).catch(() => undefined);
  }

  linkView(): Promise<LinkView> {
    const { code, hasJoined, device } = this.link;
    return this.run(async (store) => ({
      code,
      hasJoined,
      devices: listDevices(await store.boxItems('device'), await store.boxItems('label'), device),
      passedOver: this.reader.passedOver.count,
    }));
  }

  private async deviceItem(store: LinkedStore, { form, playedAt }: Presence): Promise<DeviceItem> {
    const last = await this.lastDeviceItem(store);
    return {
      kind: 'device',
      version: FORMAT_VERSION,
      id: deviceId(this.link.device),
      // Each outdates the last, even if the clock has been set back.
      at: Math.max(this.now(), (last?.at ?? 0) + 1),
      form,
      playedAt: Math.max(playedAt, last?.playedAt ?? 0),
      hasLeft: false,
      unopened: this.reader.passedOver.unopened,
    };
  }

  private async lastDeviceItem(store: LinkedStore): Promise<DeviceItem | undefined> {
    const item = await store.boxItem(deviceId(this.link.device));
    return item?.kind === 'device' ? item : undefined;
  }

  /** Nothing, where the box has changed under it and must be listed again. */
  private async lap(presence: Presence, onArrival: OnArrival): Promise<Round | undefined> {
    const names = await this.box.list();
    const listed = new Set(names.filter((name) => name !== CLOSING_FILE));
    const isMarked = listed.size < names.length;
    if (isMarked && (await this.run(async ({ link }) => link.isClosing)))
      return this.moveOut(listed, onArrival);
    if (await this.box.isClosed(names)) return this.leaveClosedBox();
    // Another device's new fold must be read before anything is put back.
    if (!(await this.reader.read(listed, onArrival))) return undefined;
    if (this.reader.asked.length > 0) return { standing: 'asking', hasSent: false };
    try {
      const hasSent = await this.send(listed, presence);
      await this.fold(listed, presence, hasSent);
      return { standing: 'synced', hasSent };
    } catch (error) {
      const isFull = error instanceof RelayFailure && error.trouble === 'full';
      if (error instanceof BoxClosed || (isFull && (await this.deleteSpent(listed)))) return undefined;
      throw error;
    }
  }

  /** Says whether anything was put. */
  private async send(listed: Set<string>, presence: Presence): Promise<boolean> {
    const { due, hasNews } = await this.run(async (store) => {
      const last = await this.lastDeviceItem(store);
      const isOutdated = !last || presence.shownAt - last.at > SEEN_EVERY_MS;
      const hasUntold = this.reader.passedOver.unopened.some((name) => !last?.unopened.includes(name));
      return { due: await gatherDue(store, listed), hasNews: isOutdated || hasUntold };
    });
    if (!due && !hasNews) return false;
    await this.put(due?.ids ?? [], listed, presence);
    if (due) await this.run((store) => store.strikeOut([due.name]));
    return true;
  }

  private async put(ids: readonly string[], listed: Set<string>, presence: Presence): Promise<void> {
    let rest = ids;
    do {
      const left = rest;
      const packed = await this.run(async (store) =>
        pack(store, left, await this.deviceItem(store, presence)),
      );
      await this.box.put(packed.name, packed.text);
      listed.add(packed.name);
      rest = packed.rest;
    } while (rest.length > 0);
  }

  private async fold(listed: Set<string>, presence: Presence, afterPut: boolean): Promise<void> {
    for (;;) {
      const fold = await this.run((store) => nextFold(store, listed, afterPut));
      if (!fold) return;
      await this.put(fold.ids, listed, presence);
      await this.box.delete(fold.names);
      for (const name of fold.names) listed.delete(name);
      await this.run((store) => store.strikeOut(fold.names));
    }
  }

  /** A full box takes no erasure, so what was erased goes first. Whatever else those files held is put back. */
  private async deleteSpent(listed: ReadonlySet<string>): Promise<boolean> {
    const names = await this.run((store) => store.wholeFiles(listed, IDBKeyRange.only(SPENT)));
    await this.box.delete(names);
    return names.length > 0;
  }

  /** Only the device that closed a box empties it, and only of what it has read. A lost phone's last game may be there. */
  private async moveOut(listed: ReadonlySet<string>, onArrival: OnArrival): Promise<Round> {
    await this.reader.readInsistently(listed, onArrival);
    await this.box.delete(await this.run((store) => store.wholeFiles(listed)));
    await this.run(({ transaction }) => startLink(transaction));
    return { standing: 'working', hasSent: false };
  }

  private async leaveClosedBox(): Promise<Round> {
    await this.run(async ({ transaction }) => {
      await clearLink(transaction);
      await transaction.objectStore('link').put('closed', 'link');
    });
    return { standing: 'working', hasSent: false };
  }
}

// One link's dealings with its box. A round lists, reads, puts and folds, in that order, and may stop anywhere.

import type { DeviceForm, Membership } from '../contract/sync';
import { CLOSING_FILE } from '../formats/relay-protocol';
import type { Item } from '../record/items';
import { FORMAT_VERSION } from '../record/record-schema';
import type { Database } from '../storage/database';
import type { Link } from '../storage/database-schema';
import { type Box, BoxClosed, RelayFailure } from './box';
import { type DeviceItem, deviceId, type Erasure, listDevices } from './box-items';
import { erasuresToAsk } from './erasing';
import { nextFold } from './folding';
import { takeIn } from './incoming';
import { type Letter, makeLetter, parseLetter } from './letter';
import { clearLink, LinkedStore } from './linked-store';
import { gatherDue, pack } from './outgoing';
import { PassedOver } from './passed-over';
import { freshName } from './sealing';

/** So many calls are under way at once. */
const AT_ONCE = 4;
/** Each transaction rewrites the book's summaries, so files are stored together, up to this much text. */
const BATCH_WEIGHT = 8_000_000;
/** A device with nothing to send says that it is there, once its last word is this much older than its last use. */
const SEEN_EVERY_MS = 300_000;

/** What only the page knows of this device. The times are milliseconds since 1970. */
export interface Presence {
  readonly form: DeviceForm;
  readonly shownAt: number;
  readonly playedAt: number;
}

export interface Round {
  readonly standing: 'synced' | 'asking' | 'closed';
  readonly hasSent: boolean;
}

const inSlices = <T>(all: readonly T[]): T[][] =>
  Array.from({ length: Math.ceil(all.length / AT_ONCE) }, (_, at) =>
    all.slice(at * AT_ONCE, (at + 1) * AT_ONCE),
  );

/** Whether the box holds a closing marker that a holder of the code has sealed. */
export const isClosed = async (box: Box, names: readonly string[]): Promise<boolean> =>
  names.includes(CLOSING_FILE) && (await box.get(CLOSING_FILE))?.text !== undefined;

export class Exchange {
  /** The erasures that wait for the player's answer. */
  asked: readonly Erasure[] = [];
  readonly passedOver = new PassedOver();

  constructor(
    private readonly database: Database,
    readonly link: Link,
    private readonly box: Box,
    private readonly now: () => number,
  ) {}

  run<T>(work: (store: LinkedStore) => Promise<T>): Promise<T> {
    return LinkedStore.run(this.database, this.link, work);
  }

  async round(presence: Presence, onArrival: (changed: readonly Item[]) => unknown): Promise<Round> {
    const names = await this.box.list();
    if (await isClosed(this.box, names)) return this.leaveClosedBox(names);
    const listed = new Set(names.filter((name) => name !== CLOSING_FILE));
    const missed = await this.read(listed, onArrival);
    if (this.asked.length > 0) return { standing: 'asking', hasSent: false };
    // Another device has folded a file away meanwhile, and its new one must be read before anything is put back.
    if (await this.hasAnyGone(missed)) return this.round(presence, onArrival);
    for (const name of missed) this.passedOver.didNotOpen(name);
    await this.run(async (store) => store.link.isSettled || store.update({ isSettled: true }));
    try {
      const hasSent = await this.send(listed, presence);
      await this.fold(listed, presence, hasSent);
      return { standing: 'synced', hasSent };
    } catch (error) {
      if (!(error instanceof BoxClosed)) throw error;
      const latest = await this.box.list();
      if (await isClosed(this.box, latest)) return this.leaveClosedBox(latest);
      throw new RelayFailure('refusing');
    }
  }

  /** If this is cut short, whoever next reads the marker empties the box. */
  async close(): Promise<void> {
    await this.box.put(CLOSING_FILE, makeLetter([], [])).catch((error: unknown) => {
      if (!(error instanceof BoxClosed)) throw error;
    });
    await this.leaveClosedBox(await this.box.list());
  }

  /** Unlinks at once. The others are told if the relay answers, and otherwise list this device as last seen. */
  async leave(presence: Presence): Promise<void> {
    const farewell = await this.run(async (store) => {
      const device = { ...(await this.deviceItem(store, presence)), hasLeft: true };
      const text = makeLetter(await store.erasureIds(), [JSON.stringify(device)]);
      await clearLink(store.transaction);
      return text;
    });
    this.box.put(freshName(), farewell).catch(() => undefined);
  }

  membership(): Promise<Membership> {
    const { code, hasJoined, device } = this.link;
    return this.run(async (store) => ({
      code,
      hasJoined,
      devices: listDevices(await store.boxItems('device'), await store.boxItems('label'), device),
      passedOver: this.passedOver.count,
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
      unopened: this.passedOver.unopened,
    };
  }

  private async lastDeviceItem(store: LinkedStore): Promise<DeviceItem | undefined> {
    const item = await store.boxItem(deviceId(this.link.device));
    return item?.kind === 'device' ? item : undefined;
  }

  private async hasAnyGone(names: readonly string[]): Promise<boolean> {
    const listed = names.length > 0 ? await this.box.list() : [];
    return names.some((name) => !listed.includes(name));
  }

  /** Gives the names that were listed, and had no file. */
  private async read(
    listed: ReadonlySet<string>,
    onArrival: (changed: readonly Item[]) => unknown,
  ): Promise<string[]> {
    const known = new Set(await this.run((store) => store.wholeFiles()));
    const unknown = new Set([...listed].filter((name) => !known.has(name)));
    this.passedOver.keepOnly(unknown);
    this.asked = [];
    const slices = inSlices([...unknown].filter((name) => this.passedOver.isWorthFetching(name)));
    const missed: string[] = [];
    let batch: Letter[] = [];
    for (const slice of slices) {
      const files = await Promise.all(slice.map((name) => this.box.get(name)));
      missed.push(...slice.filter((_, index) => !files[index]));
      batch.push(...files.flatMap((file, index) => (file ? this.lettersIn(slice[index], file.text) : [])));
      const weight = batch.reduce((sum, letter) => sum + letter.weight, 0);
      if (weight < BATCH_WEIGHT && slice !== slices.at(-1)) continue;
      const changed = await this.store(batch);
      if (this.asked.length > 0) break;
      if (changed.length > 0) await onArrival(changed);
      batch = [];
    }
    return missed;
  }

  private lettersIn(name: string, text?: string): Letter[] {
    if (text === undefined) this.passedOver.didNotOpen(name);
    else this.passedOver.didOpen(name);
    return text === undefined ? [] : [parseLetter(name, text)];
  }

  private async store(letters: readonly Letter[]): Promise<readonly Item[]> {
    const erasures = letters.flatMap(({ boxItems }) => boxItems.filter((item) => item.kind === 'erasure'));
    const taken = await this.run(async (store) => {
      this.asked = await erasuresToAsk(store, erasures);
      return this.asked.length > 0 ? undefined : takeIn(store, letters);
    });
    if (erasures.length > 0) this.passedOver.retryPartial();
    for (const name of taken?.partial ?? []) this.passedOver.wasPartial(name);
    return taken?.changed ?? [];
  }

  /** Says whether anything was put. */
  private async send(listed: Set<string>, presence: Presence): Promise<boolean> {
    const { due, hasNews } = await this.run(async (store) => {
      const last = await this.lastDeviceItem(store);
      const isOutdated = !last || presence.shownAt - last.at > SEEN_EVERY_MS;
      const hasUntold = this.passedOver.unopened.some((name) => !last?.unopened.includes(name));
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
      await this.delete(fold.names);
      for (const name of fold.names) listed.delete(name);
      await this.run((store) => store.strikeOut(fold.names));
    }
  }

  private async delete(names: readonly string[]): Promise<void> {
    for (const slice of inSlices(names)) await Promise.all(slice.map((name) => this.box.delete(name)));
  }

  private async leaveClosedBox(names: readonly string[]): Promise<Round> {
    await this.delete(names.filter((name) => name !== CLOSING_FILE));
    await this.run(async ({ transaction }) => {
      await clearLink(transaction);
      await transaction.objectStore('link').put('closed', 'link');
    });
    return { standing: 'closed', hasSent: false };
  }
}

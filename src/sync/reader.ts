// Fetches the files that this device does not know yet, and stores what they hold.

import type { Item } from '../record/items';
import { AT_ONCE, type Box } from './box';
import type { Erasure } from './box-items';
import { erasuresIn, erasuresToAsk } from './erasing';
import { takeIn } from './incoming';
import { type Letter, parseLetter } from './letter';
import type { LinkedStore } from './linked-store';
import { PassedOver, TRIES } from './passed-over';
import { inSlices } from './slices';

/** Each transaction rewrites the book's summaries, so files are stored together, up to this much text. */
const BATCH_WEIGHT = 8_000_000;

export type OnArrival = (changed: readonly Item[]) => unknown;

export class Reader {
  /** The erasures that wait for the player's answer. Nothing is read past them. */
  asked: readonly Erasure[] = [];
  readonly passedOver = new PassedOver();

  constructor(
    private readonly box: Box,
    private readonly run: <T>(work: (store: LinkedStore) => Promise<T>) => Promise<T>,
  ) {}

  /** False if a listed file has gone meanwhile. */
  async read(listed: ReadonlySet<string>, onArrival: OnArrival): Promise<boolean> {
    const known = new Set(await this.run((store) => store.wholeFiles(listed)));
    const unknown = [...listed].filter((name) => !known.has(name));
    const slices = inSlices(this.passedOver.worthFetching(unknown), AT_ONCE);
    const missed: string[] = [];
    let batch: Letter[] = [];
    this.asked = [];
    for (const slice of slices) {
      const files = await Promise.all(slice.map((name) => this.box.get(name)));
      missed.push(...slice.filter((_, index) => !files[index]));
      batch.push(...files.flatMap((file, index) => this.lettersIn(slice[index], file?.text)));
      const weight = batch.reduce((sum, letter) => sum + letter.weight, 0);
      if (weight < BATCH_WEIGHT && slice !== slices.at(-1)) continue;
      const changed = await this.store(batch);
      if (this.asked.length > 0) return true;
      if (changed.length > 0) await onArrival(changed);
      batch = [];
    }
    const stillListed = missed.length > 0 ? await this.box.list() : [];
    return missed.every((name) => stillListed.includes(name));
  }

  /** For the last reading of a box. */
  async readInsistently(listed: ReadonlySet<string>, onArrival: OnArrival): Promise<void> {
    this.passedOver.retryAll();
    for (let tries = 0; tries < TRIES; tries++) await this.read(listed, onArrival);
  }

  private lettersIn(name: string, text?: string): Letter[] {
    if (text === undefined) this.passedOver.didNotOpen(name);
    else this.passedOver.didOpen(name);
    return text === undefined ? [] : [parseLetter(name, text)];
  }

  private async store(letters: readonly Letter[]): Promise<readonly Item[]> {
    const taken = await this.run(async (store) => {
      this.asked = await erasuresToAsk(store, letters);
      return this.asked.length > 0 ? undefined : takeIn(store, letters);
    });
    // A file may have been waiting for it.
    if (erasuresIn(letters).length > 0) this.passedOver.retryAll();
    for (const name of taken?.partial ?? []) this.passedOver.wasPartial(name);
    return taken?.changed ?? [];
  }
}

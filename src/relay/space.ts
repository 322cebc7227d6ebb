import type { BoxStore } from './box-store';
import { Refusal } from './refusal';

/** A disk gives a file whole blocks, so tiny files count for more than their bytes. */
const BLOCK = 4096;
/** The last of the store is kept for the players who are there already. */
const SHARE_FOR_NEW_BOXES = 0.9;
/** Other processes write to the store too, so it is measured again this often. */
const MEASURE_EVERY_MS = 600_000;

const onDisk = (size: number): number => Math.max(Math.ceil(size / BLOCK), 1) * BLOCK;

/** How much of the whole store is taken. */
export class Space {
  private used = 0;
  private measuring?: Promise<void>;
  private measuredAt?: number;

  constructor(
    private readonly store: Pick<BoxStore, 'walk'>,
    private readonly limit: number,
  ) {}

  /** Takes the room for a file, or throws a Refusal. */
  async take(size: number, isNewBox: boolean): Promise<void> {
    if (this.limit === Number.POSITIVE_INFINITY) return;
    await this.keepMeasured();
    if (this.used + onDisk(size) > this.limit * (isNewBox ? SHARE_FOR_NEW_BOXES : 1))
      throw new Refusal('store-full');
    this.used += onDisk(size);
  }

  giveBack(size: number): void {
    this.used -= onDisk(size);
  }

  /** Only the first measure is waited for. A later one that fails leaves the last figure standing. */
  private async keepMeasured(): Promise<void> {
    if (this.measuredAt !== undefined && performance.now() - this.measuredAt < MEASURE_EVERY_MS) return;
    this.measuring ??= this.measure().finally(() => {
      this.measuring = undefined;
    });
    if (this.measuredAt === undefined) await this.measuring;
    else this.measuring.catch(() => undefined);
  }

  private async measure(): Promise<void> {
    let used = 0;
    for await (const { size } of this.store.walk()) used += onDisk(size);
    this.used = used;
    this.measuredAt = performance.now();
  }
}

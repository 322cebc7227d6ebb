import type { Bus } from '../play/bus';
import type { Extra, Extras } from '../record/extras';
import { wantsBook } from './book-loader';
import type { JournaledStore } from './journaled-store';

/** Keeps the extras in the state and in the store in step. */
export class ExtraSync {
  private kept?: Extras;
  private readonly stored = new WeakSet<Extra>();
  private isStale = true;
  /** Counts erasures, so that what was read before one is dropped. */
  private era = 0;

  constructor(
    private readonly bus: Bus,
    private readonly store: JournaledStore,
  ) {}

  /** The store has extras that the state lacks. */
  expire(): void {
    this.isStale = true;
  }

  forget(): void {
    this.era++;
  }

  /** They are read only once a sheet or a puzzle may want them. */
  keep(): void {
    const state = this.bus.state();
    if (state.extras !== this.kept) this.write(state.extras);
    if (this.isStale && wantsBook(state)) void this.read();
  }

  async read(): Promise<void> {
    const { era } = this;
    this.isStale = false;
    const extras = await this.store.extras();
    for (const extra of extras) this.stored.add(extra);
    if (era === this.era) this.bus.dispatch({ type: 'extras', extras, isAll: true });
  }

  private write(extras: Extras): void {
    this.kept = extras;
    const unsaved = [...extras.values()].filter((extra) => !this.stored.has(extra));
    for (const extra of unsaved) {
      this.stored.add(extra);
      this.store.write(extra);
    }
    if (unsaved.length > 0) void this.store.flush();
  }
}

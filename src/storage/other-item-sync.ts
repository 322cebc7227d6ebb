import type { Bus } from '../app/bus';
import type { OtherItem, OtherItems } from '../record/other-items';
import type { JournaledStore } from './journaled-store';

/** Keeps the other items in the state and in the store in step. */
export class OtherItemSync {
  private kept?: OtherItems;
  private readonly stored = new WeakSet<OtherItem>();
  private isStale = true;
  /** Counts erasures, so that what was read before one is dropped. */
  private era = 0;

  constructor(
    private readonly bus: Bus,
    private readonly store: JournaledStore,
  ) {}

  /** The store has items that the state lacks. */
  expire(): void {
    this.isStale = true;
  }

  forget(): void {
    this.era++;
  }

  /** They are read only once they are wanted. */
  keep(areWanted: boolean): void {
    const state = this.bus.state();
    if (state.otherItems !== this.kept) this.write(state.otherItems);
    if (this.isStale && areWanted) void this.read();
  }

  async read(): Promise<void> {
    const { era } = this;
    this.isStale = false;
    const otherItems = await this.store.otherItems();
    for (const item of otherItems) this.stored.add(item);
    if (era === this.era) this.bus.dispatch({ type: 'other-items', otherItems, isAll: true });
  }

  /** These are in the store already. */
  add(otherItems: readonly OtherItem[]): void {
    for (const item of otherItems) this.stored.add(item);
    if (otherItems.length > 0) this.bus.dispatch({ type: 'other-items', otherItems });
  }

  private write(otherItems: OtherItems): void {
    this.kept = otherItems;
    const unsaved = [...otherItems.values()].filter((item) => !this.stored.has(item));
    for (const item of unsaved) {
      this.stored.add(item);
      this.store.write(item);
    }
    if (unsaved.length > 0) void this.store.flush();
  }
}

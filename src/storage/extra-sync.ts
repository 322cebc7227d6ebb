import { type Extra, type Extras, readExtra, withExtras } from '../club/extras';
import { parseJson } from '../formats/json';
import type { Bus } from '../play/bus';
import { wantsBook } from './book-loader';
import type { Device } from './device';

const UNSAVED = 'extra.';

/** Keeps the extras in the state and in the store in step. Like a game, each is in localStorage until the store has it. */
export class ExtraSync {
  private kept?: Extras;
  private readonly stored = new WeakSet<Extra>();
  private isStale = true;
  /** Counts erasures, so that what was read before one is dropped. */
  private era = 0;

  constructor(
    private readonly bus: Bus,
    private readonly device: Device,
    private readonly onFailure: () => void,
  ) {}

  /** The store has extras that the state lacks. */
  expire(): void {
    this.isStale = true;
  }

  forget(): void {
    this.era++;
    for (const key of this.device.shared.keys(UNSAVED)) this.device.shared.remove(key);
  }

  /** They are read only once a sheet or a puzzle may want them. */
  keep(): void {
    const state = this.bus.state();
    if (state.extras !== this.kept)
      void this.write([...state.extras.values()].filter((each) => !this.stored.has(each)));
    this.kept = state.extras;
    if (!this.isStale || !wantsBook(state)) return;
    this.isStale = false;
    const { era } = this;
    void this.everything().then(
      ({ extras }) => era === this.era && this.bus.dispatch({ type: 'extras', extras, isAll: true }),
    );
  }

  /** `isWhole` is false where the store could not be read. */
  async everything(): Promise<{ extras: Extra[]; unreadable: unknown[]; isWhole: boolean }> {
    const { shared, store } = this.device;
    const unsaved = shared.keys(UNSAVED).flatMap((key) => readExtra(parseJson(shared.get(key))) ?? []);
    void this.write(unsaved);
    const values = await store.extras().catch(() => void this.onFailure());
    const read = values?.flatMap((value) => readExtra(value) ?? []) ?? [];
    for (const extra of read) this.stored.add(extra);
    return {
      extras: [...withExtras(this.bus.state().extras, [...read, ...unsaved]).values()],
      unreadable: values?.filter((value) => !readExtra(value)) ?? [],
      isWhole: !!values,
    };
  }

  private async write(extras: readonly Extra[]): Promise<void> {
    if (extras.length === 0) return;
    const { shared, store, news } = this.device;
    const entries = extras.map((extra) => [UNSAVED + extra.id, JSON.stringify(extra)]);
    for (const extra of extras) this.stored.add(extra);
    for (const [key, text] of entries) shared.set(key, text);
    try {
      await store.save([], [], extras);
    } catch {
      return this.onFailure();
    }
    for (const [key, text] of entries) if (shared.get(key) === text) shared.remove(key);
    news.tell('noted');
  }
}

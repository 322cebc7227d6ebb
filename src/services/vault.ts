import type { GameRecord } from '../club/record';
import { Archive, type Contents } from './archive';
import { Locker } from './locker';
import { readStored, Shelf, UNREADABLE } from './shelf';

const OUTBOX = 'result.';

/** Everything that the game keeps in the browser. Private play has no vault. */
export class Vault {
  readonly locker: Locker;
  readonly shelf: Shelf;
  private readonly archive = new Archive();
  private readonly otherTabs = new BroadcastChannel('freecell');

  constructor(private readonly onFailure: () => void) {
    this.locker = new Locker(() => localStorage, onFailure);
    this.shelf = new Shelf(this.locker, new Locker(() => sessionStorage));
  }

  onChangeElsewhere(listener: (isErased: boolean) => void): void {
    this.otherTabs.onmessage = ({ data }) => listener(data === 'erased');
  }

  /**
   * IndexedDB takes a moment that a crash could fall into, so the record is first written to an outbox,
   * synchronously. This says whether it got there.
   */
  post(record: GameRecord): boolean {
    const [key, text] = [OUTBOX + record.id, JSON.stringify(record)];
    const isSafe = this.locker.set(key, text);
    void this.deliver(key, text, record);
    void navigator.storage?.persist?.().catch(() => undefined);
    return isSafe;
  }

  /** Files whatever an earlier visit left in the outbox. */
  emptyOutbox(): void {
    for (const { key, text, record } of this.outbox()) void this.deliver(key, text, record);
  }

  /** `isWhole` is false where IndexedDB could not be read. */
  async read(): Promise<Contents & { isWhole: boolean }> {
    const waiting = this.outbox().map(({ record }) => record);
    const filed = await this.archive.read().catch(() => void this.onFailure());
    const { records = [], unreadable = [] } = filed ?? {};
    const setAside = this.locker.keys(UNREADABLE).map((key) => this.locker.get(key));
    return { records: records.concat(waiting), unreadable: unreadable.concat(setAside), isWhole: !!filed };
  }

  async file(records: readonly GameRecord[], unreadable?: readonly unknown[]): Promise<void> {
    await this.archive.file(records, unreadable);
    this.otherTabs.postMessage('filed');
  }

  async erase(): Promise<void> {
    // Where IndexedDB is denied, the outbox is the whole book.
    if (await this.archive.canOpen()) await this.archive.clear();
    this.shelf.clear();
    for (const key of this.locker.keys(OUTBOX)) this.locker.remove(key);
    this.otherTabs.postMessage('erased');
  }

  private outbox() {
    return this.locker.keys(OUTBOX).flatMap((key) => readStored(this.locker, key) ?? []);
  }

  private async deliver(key: string, text: string, record: GameRecord): Promise<void> {
    try {
      await this.file([record]);
      if (this.locker.get(key) === text) this.locker.remove(key);
    } catch {
      this.onFailure();
    }
  }
}

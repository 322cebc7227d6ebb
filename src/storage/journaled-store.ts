import { type Book, EMPTY_BOOK, summariesOf, withSummaries } from '../book/book';
import { type Addition, withAdditions, withAllAdditions } from '../record/addition';
import { isOpen } from '../record/attempt';
import { type Contents, gamesIn, type Item, mergeContents, mergeGames, otherItemsIn } from '../record/items';
import type { OtherItem } from '../record/other-items';
import type { GameRecord } from '../record/record-schema';
import type { Device } from './device';
import type { Saved } from './item-store';
import { Journal } from './journal';

const PERSIST_ASKED = 'persistAsked';
const MS_BETWEEN_PROMPTS = 30 * 86_400_000;

/** The store and the journal in front of it, read and written as one. A failure is reported, and the journal carries on. */
export class JournaledStore {
  /** Called at once when the store is about to change, and again when it has. */
  onChange?: () => void;
  private readonly journal: Journal;
  private flushing?: Promise<void>;
  private hasMoreToFlush = false;
  private hasAskedToPersist = false;

  constructor(
    private readonly device: Device,
    private readonly onFailure: () => void,
  ) {
    this.journal = new Journal(device.shared);
  }

  /** Synchronous. The item reaches the store with the next `flush`. */
  write(item: Item): void {
    if (!this.journal.write(item)) this.onFailure();
  }

  add(addition: Addition): void {
    if (!this.journal.add(addition)) this.onFailure();
  }

  /** Moves the journal into the store. Calls that come meanwhile share the next transaction. */
  flush(): Promise<void> {
    this.hasMoreToFlush = true;
    this.flushing ??= this.flushAll();
    this.onChange?.();
    return this.flushing;
  }

  /** Waits for the flushes that have been asked for, and leaves a running clock in the journal. */
  async flushed(): Promise<void> {
    await this.flushing;
  }

  /** Straight to the store, since an import is too large for the journal. This one rejects if the store fails. */
  async save(items: readonly Item[], unreadable?: readonly unknown[]): Promise<Saved> {
    const saved = await this.device.store.save(items, unreadable);
    const games = gamesIn(saved.changed);
    if (saved.changed.length > 0) this.onChange?.();
    if (saved.changed.length > games.length) this.device.news.tell('noted');
    if (games.length > 0) this.device.news.tell('played');
    if (games.some(({ result }) => result)) {
      this.device.news.tell('filed');
      this.askToPersist();
    }
    return saved;
  }

  async inPlay(ids: readonly string[]): Promise<GameRecord[]> {
    const unsaved = gamesIn(this.journal.items());
    const additions = this.journal.additions();
    const stored = await this.orElse(this.device.store.inPlay([...ids, ...unsaved.map(({ id }) => id)]), []);
    return mergeGames([...stored, ...unsaved])
      .filter((record) => isOpen(record) || ids.includes(record.id))
      .map((record) => withAdditions(record, additions));
  }

  /** An id may come twice, once from the store and once from the journal. */
  async otherItems(): Promise<OtherItem[]> {
    const unsaved = otherItemsIn(this.journal.items());
    return [...(await this.orElse(this.device.store.otherItems(), [])), ...unsaved];
  }

  async book(): Promise<Book> {
    const unsaved = gamesIn(this.journal.items());
    const { games, unreadable } = await this.orElse(this.device.store.book(), EMPTY_BOOK);
    const book = { games, unreadable: unreadable + this.journal.unreadable().length };
    return withSummaries(book, summariesOf(unsaved));
  }

  /** `isWhole` is false where the store could not be read. */
  async everything(): Promise<Contents & { isWhole: boolean }> {
    const unsaved = { items: this.journal.items(), unreadable: this.journal.unreadable() };
    const additions = this.journal.additions();
    const stored = await this.orElse(this.device.store.everything(), undefined);
    const contents = mergeContents(stored ? [stored, unsaved] : [unsaved]);
    return { ...withAllAdditions(contents, additions), isWhole: !!stored };
  }

  /** Rejects, and erases nothing, if the store fails. */
  async erase(clear = () => this.device.store.erase()): Promise<void> {
    await this.flushing;
    await clear();
    this.journal.erase();
    this.device.news.tell('erased');
  }

  /** Whether another tab has erased the book since this was last asked. */
  wasErased(): boolean {
    const wasErased = this.device.news.has('erased');
    if (wasErased) this.journal.forget();
    return wasErased;
  }

  /** Moves version 1's bundles over. Says whether there were any. */
  async migrate(): Promise<boolean> {
    let bundles = 0;
    while (await this.orElse(this.device.store.migrateBundle(), false)) bundles++;
    return bundles > 0;
  }

  private async flushAll(): Promise<void> {
    do {
      this.hasMoreToFlush = false;
      await this.orElse(this.flushOnce(), undefined);
    } while (this.hasMoreToFlush);
    this.flushing = undefined;
  }

  private async flushOnce(): Promise<void> {
    const entries = this.journal.entries();
    const added = this.journal.addedLines();
    // An addition needs the record before it.
    if (entries.length > 0) await this.save(this.journal.items(entries));
    this.journal.clear(entries);
    if (added.length === 0) return;
    await this.device.store.add(this.journal.additions(added));
    this.journal.clear(added);
    this.onChange?.();
    this.device.news.tell('played');
  }

  /** Once in each visit, since a refusal can turn into a grant. Once a month where the player is asked. */
  private askToPersist(): void {
    const { shared, persist, promptsToPersist, now } = this.device;
    const wasAskedLately = now() - Number(shared.get(PERSIST_ASKED)) < MS_BETWEEN_PROMPTS;
    if (this.hasAskedToPersist || (promptsToPersist && wasAskedLately)) return;
    this.hasAskedToPersist = true;
    shared.set(PERSIST_ASKED, String(now()));
    persist();
  }

  private async orElse<T, F>(reading: Promise<T>, fallback: F): Promise<T | F> {
    try {
      return await reading;
    } catch {
      this.onFailure();
      return fallback;
    }
  }
}

import { isOpen } from '../club/attempt';
import type { Book } from '../club/book';
import { type Extra, type Extras, withExtras } from '../club/extras';
import type { GameRecord } from '../club/record-schema';
import { bookOf, type Contents, changesFrom, type GameStore, type Saved } from './game-store';

/** The store of private play, which lasts as long as the page. */
export class MemoryStore implements GameStore {
  private readonly records = new Map<string, GameRecord>();
  private readonly setAside = new Map<string, unknown>();
  private others: Extras = new Map();
  private saving: Promise<unknown> = Promise.resolve();

  save(
    records: readonly GameRecord[],
    unreadable: readonly unknown[] = [],
    extras: readonly Extra[] = [],
  ): Promise<Saved> {
    // One at a time, like transactions, or the later of two would overwrite the earlier.
    const saved = this.saving.then(async () => {
      const { changed, clashes } = await changesFrom(records, async (id) => this.records.get(id));
      for (const record of changed) this.records.set(record.id, record);
      for (const value of [...unreadable, ...clashes]) this.setAside.set(JSON.stringify(value), value);
      this.others = withExtras(this.others, extras);
      return { changed, clashes };
    });
    this.saving = saved;
    return saved;
  }

  async inPlay(ids: readonly string[]): Promise<GameRecord[]> {
    return (await this.everything()).records.filter((record) => isOpen(record) || ids.includes(record.id));
  }

  async extras(): Promise<Extra[]> {
    await this.saving;
    return [...this.others.values()];
  }

  async book(): Promise<Book> {
    return bookOf(await this.everything());
  }

  async everything(): Promise<Contents> {
    await this.saving;
    return { records: [...this.records.values()], unreadable: [...this.setAside.values()] };
  }

  async isEmpty(): Promise<boolean> {
    return (await this.everything()).records.length + this.others.size === 0;
  }

  async erase(): Promise<void> {
    await this.saving;
    this.records.clear();
    this.setAside.clear();
    this.others = new Map();
  }
}

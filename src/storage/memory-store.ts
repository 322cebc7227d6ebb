import type { Book } from '../book/book';
import { type Addition, nameOf, withAdditions, withAllAdditions } from '../record/addition';
import { isOpen } from '../record/attempt';
import { type Contents, gamesIn, type Item, otherItemsIn, showsPlay } from '../record/items';
import type { OtherItem } from '../record/other-items';
import type { GameRecord } from '../record/record-schema';
import { bookOf, changesFrom, type ItemStore, type Saved } from './item-store';
import { Queue } from './queue';

/** The store of private play, which lasts as long as the page. */
export class MemoryStore implements ItemStore {
  private readonly items = new Map<string, Item>();
  private readonly additions = new Map<string, Addition>();
  private readonly setAside = new Map<string, unknown>();
  private readonly saves = new Queue();

  save(items: readonly Item[], unreadable: readonly unknown[] = []): Promise<Saved> {
    // One at a time, like transactions, or the later of two would overwrite the earlier.
    return this.saves.add(async () => {
      const { changed, clashes } = await changesFrom(items, async ({ id }) => this.find(id));
      const aside = new Map([...unreadable, ...clashes].map((value) => [JSON.stringify(value), value]));
      for (const item of changed) this.items.set(item.id, item);
      // A game that is written has been merged with all of its additions.
      for (const [name, { id }] of this.additions)
        if (changed.some((item) => item.id === id)) this.additions.delete(name);
      for (const [text, value] of aside) this.setAside.set(text, value);
      return { changed, clashes };
    });
  }

  add(additions: readonly Addition[]): Promise<void> {
    return this.saves.add(async () => {
      for (const addition of additions) this.additions.set(`${addition.id} ${nameOf(addition)}`, addition);
    });
  }

  async inPlay(ids: readonly string[]): Promise<GameRecord[]> {
    const { items } = await this.everything();
    return gamesIn(items).filter((record) => isOpen(record) || ids.includes(record.id));
  }

  async otherItems(): Promise<OtherItem[]> {
    return otherItemsIn((await this.everything()).items);
  }

  async book(): Promise<Book> {
    return bookOf(await this.everything());
  }

  async everything(): Promise<Contents> {
    await this.saves.ended();
    const contents = { items: [...this.items.values()], unreadable: [...this.setAside.values()] };
    return withAllAdditions(contents, [...this.additions.values()]);
  }

  async isEmpty(): Promise<boolean> {
    return !(await this.everything()).items.some(showsPlay);
  }

  async erase(): Promise<void> {
    await this.saves.ended();
    this.items.clear();
    this.additions.clear();
    this.setAside.clear();
  }

  /** No earlier version has written to memory. */
  async migrateBundle(): Promise<boolean> {
    return false;
  }

  private find(id: string): Item | undefined {
    const item = this.items.get(id);
    return item?.kind === 'game' ? withAdditions(item, [...this.additions.values()]) : item;
  }
}

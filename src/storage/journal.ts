import { isDecided } from '../engine/position';
import { parseJson } from '../formats/json';
import { type Addition, nameOf, readAddition } from '../record/addition';
import { type Item, mergeItems, readItem } from '../record/items';
import { gameIn, recordOf } from '../record/record';
import { type GameRecord, isNewer } from '../record/record-schema';
import { judged } from '../record/result';
import type { WebStorage } from './web-storage';

const UNSAVED = 'unsaved.';
const ADDED = 'added.';
const UNREADABLE = 'unreadable.';
/** Version 1 kept its games on the table here, and its results on their way to IndexedDB. */
export const OLD_SLOT = 'game.';
const OLD_RESULT = 'result.';
/** Version 2 had a journal of its own for the other items. */
const OLD_EXTRA = 'extra.';

interface Line {
  readonly key: string;
  readonly text: string;
}

export interface JournalEntry extends Line {
  readonly item: Item;
}

/**
 * Items that the store has yet to confirm. They are written at once to localStorage, which covers a
 * reload, and kept in memory, which is the whole book where the disk fails.
 */
export class Journal {
  private readonly own = new Map<string, JournalEntry>();
  private readonly ownAdditions = new Map<string, Line>();

  constructor(private readonly shared: WebStorage) {}

  /** False if localStorage refused it. */
  write(item: Item): boolean {
    const key = UNSAVED + item.id;
    // Another tab may have written the same item.
    const other = this.read(key);
    const merged = (other && mergeItems(other.item, item)) ?? item;
    const text = JSON.stringify(merged);
    this.own.set(key, { key, text, item: merged });
    return this.shared.set(key, text);
  }

  /** False if localStorage refused it. */
  add(addition: Addition): boolean {
    const key = `${ADDED}${addition.id}.${nameOf(addition)}`;
    const text = JSON.stringify(addition);
    this.ownAdditions.set(key, { key, text });
    return this.shared.set(key, text);
  }

  /** The additions of every tab, as they are written. */
  addedLines(): Line[] {
    const others = this.shared.keys(ADDED).filter((key) => !this.ownAdditions.has(key));
    return [
      ...others.map((key) => ({ key, text: this.shared.get(key) ?? '' })),
      ...this.ownAdditions.values(),
    ];
  }

  additions(lines = this.addedLines()): Addition[] {
    return lines.flatMap(({ text }) => readAddition(parseJson(text)) ?? []);
  }

  /** Those of every tab, open or closed, and of earlier versions. */
  entries(): JournalEntry[] {
    const others = this.keys().filter((key) => this.shared.get(key) !== this.own.get(key)?.text);
    return [...this.own.values(), ...others.flatMap((key) => this.read(key) ?? [])];
  }

  /** A table that was only looked at is no game, and is left out. */
  items(entries = this.entries()): Item[] {
    return entries
      .map(({ item }) => item)
      .filter((item) => item.kind !== 'game' || item.turns !== '' || item.result);
  }

  /** Strikes out entries that are stored, unless they have been written again since. */
  clear(lines: readonly Line[]): void {
    for (const { key, text } of lines) {
      if (this.ownAdditions.get(key)?.text === text) this.ownAdditions.delete(key);
      if (this.own.get(key)?.text === text) this.own.delete(key);
      if (this.shared.get(key) === text) this.shared.remove(key);
    }
  }

  unreadable(): unknown[] {
    return this.shared.keys(UNREADABLE).map((key) => this.shared.get(key));
  }

  /** Drops what this tab wrote, once another has erased the book. */
  forget(): void {
    this.clear([...this.own.values(), ...this.ownAdditions.values()]);
  }

  erase(): void {
    this.own.clear();
    this.ownAdditions.clear();
    const others = [ADDED, UNREADABLE].flatMap((start) => this.shared.keys(start));
    for (const key of [...this.keys(), ...others]) this.shared.remove(key);
  }

  private keys(): string[] {
    return [UNSAVED, OLD_SLOT, OLD_RESULT, OLD_EXTRA].flatMap((start) => this.shared.keys(start));
  }

  /** Text that cannot be read is set aside, and a newer release's is left as it is. */
  private read(key: string): JournalEntry | undefined {
    const text = this.shared.get(key);
    const value = parseJson(text);
    if (text === null || isNewer(value)) return undefined;
    const found = readItem(value);
    const item = found?.kind === 'game' && key.startsWith(OLD_SLOT) ? fromSlot(found) : found;
    if (item) return { key, text, item };
    const aside = `${UNREADABLE}${key}.${this.shared.keys(UNREADABLE).length}`;
    if (this.shared.set(aside, text)) this.shared.remove(key);
    return undefined;
  }
}

function fromSlot(record: GameRecord): GameRecord | undefined {
  const game = gameIn(record);
  if (!game) return undefined;
  // A slot kept its win after the winning line was overwritten. The filed copy has both, and merges with it.
  const hasLostItsLine =
    game.result?.outcome === 'won' && !game.history.turns.some(({ after }) => isDecided(after));
  return recordOf(hasLostItsLine ? { ...game, result: null } : judged(game, game.savedAt));
}

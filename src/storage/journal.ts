import { readRecord } from '../club/migrations';
import { gameIn, mergeRecords, recordOf } from '../club/record';
import { type GameRecord, isNewer } from '../club/record-schema';
import { judged } from '../club/result';
import { isDecided } from '../engine/position';
import { parseJson } from '../formats/json';
import type { WebStorage } from './web-storage';

const UNSAVED = 'unsaved.';
const UNREADABLE = 'unreadable.';
/** Version 1 kept its games on the table here, and its results on their way to IndexedDB. */
export const OLD_SLOT = 'game.';
export const OLD_RESULT = 'result.';

export interface JournalEntry {
  readonly key: string;
  readonly text: string;
  readonly record: GameRecord;
}

/**
 * Records that the store has yet to confirm. They are written at once to localStorage, which covers a
 * reload, and kept in memory, which is the whole book where the disk fails.
 */
export class Journal {
  private readonly own = new Map<string, JournalEntry>();

  constructor(private readonly shared: WebStorage) {}

  /** False if localStorage refused it. */
  write(record: GameRecord): boolean {
    const key = UNSAVED + record.id;
    // Another tab may have written the same game.
    const other = this.read(key);
    const merged = (other && mergeRecords(other.record, record)) ?? record;
    const text = JSON.stringify(merged);
    this.own.set(key, { key, text, record: merged });
    return this.shared.set(key, text);
  }

  /** Those of every tab, open or closed, and of version 1. */
  entries(): JournalEntry[] {
    const others = this.keys().filter((key) => this.shared.get(key) !== this.own.get(key)?.text);
    return [...this.own.values(), ...others.flatMap((key) => this.read(key) ?? [])];
  }

  /** Those that have at least one turn. A table that was only looked at is no game. */
  records(entries = this.entries()): GameRecord[] {
    return entries.map(({ record }) => record).filter(({ turns, result }) => turns !== '' || result);
  }

  /** Strikes out entries that are stored, unless they have been written again since. */
  clear(entries: readonly JournalEntry[]): void {
    for (const { key, text } of entries) {
      if (this.own.get(key)?.text === text) this.own.delete(key);
      if (this.shared.get(key) === text) this.shared.remove(key);
    }
  }

  unreadable(): unknown[] {
    return this.shared.keys(UNREADABLE).map((key) => this.shared.get(key));
  }

  /** Drops what this tab wrote, once another has erased the book. */
  forget(): void {
    this.clear([...this.own.values()]);
  }

  erase(): void {
    this.own.clear();
    for (const key of [...this.keys(), ...this.shared.keys(UNREADABLE)]) this.shared.remove(key);
  }

  private keys(): string[] {
    return [UNSAVED, OLD_SLOT, OLD_RESULT].flatMap((start) => this.shared.keys(start));
  }

  /** Text that cannot be read is set aside, and a newer release's is left as it is. */
  private read(key: string): JournalEntry | undefined {
    const text = this.shared.get(key);
    const value = parseJson(text);
    if (text === null || isNewer(value)) return undefined;
    const found = readRecord(value);
    const record = found && key.startsWith(OLD_SLOT) ? fromSlot(found) : found;
    if (record) return { key, text, record };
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

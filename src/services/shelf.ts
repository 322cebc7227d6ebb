import { parseJson } from '../club/book';
import { type Game, isOpen } from '../club/game';
import { type GameRecord, gameOf, isNewer, isRecord, recordOf } from '../club/record';
import { attempt, BadInput } from '../formats/bad-input';
import type { Locker } from './locker';
import { freshId } from './random';

const SLOT = 'game.';
export const UNREADABLE = 'unreadable.';
const LOCK = 'freecell.';

export interface Slot {
  readonly key: string;
  readonly text: string;
  readonly game: Game;
  readonly savedAt: number;
}

/** Reads a stored record. One that cannot be read is set aside, and a newer one is left as it is. */
export function readStored(
  locker: Locker,
  key: string,
): (Slot & { readonly record: GameRecord }) | undefined {
  const text = locker.get(key);
  const record = parseJson(text ?? '');
  if (text === null || isNewer(record)) return undefined;
  if (isRecord(record)) {
    const game = attempt(() => gameOf(record));
    if (!(game instanceof BadInput)) return { key, text, game, record, savedAt: record.savedAt };
  }
  if (locker.set(`${UNREADABLE}${key}.${freshId()}`, text)) locker.remove(key);
  return undefined;
}

/** The games that are not over, each in a slot of its own that is written at every move. */
export class Shelf {
  /** What this tab last read or wrote, by the game's id. */
  private readonly known = new Map<string, Slot>();
  private lock?: { readonly key: string; readonly release: () => void };

  constructor(
    private readonly locker: Locker,
    /** Storage that is this tab's alone, and outlives a reload. */
    private readonly tab: Locker,
  ) {}

  /** The slots that no other tab is playing: this tab's own first, and then the latest. */
  async browse(): Promise<Slot[]> {
    const held = (await navigator.locks?.query().catch(() => undefined))?.held?.map(({ name }) => name) ?? [];
    const own = this.tab.get('slot');
    const slots = this.locker
      .keys(SLOT)
      .filter((key) => key === own || !held.includes(LOCK + key))
      .flatMap((key) => readStored(this.locker, key) ?? [])
      .sort((a, b) => Number(b.key === own) - Number(a.key === own) || b.savedAt - a.savedAt);
    return slots.filter(({ game }, index) => slots.findIndex((other) => other.game.id === game.id) === index);
  }

  /** Every open game, those of other tabs included. */
  records(): GameRecord[] {
    const slots = this.locker.keys(SLOT).flatMap((key) => readStored(this.locker, key) ?? []);
    return slots.filter(({ game }) => isOpen(game)).map(({ record }) => record);
  }

  /** Whether this very state of a game has been stored. */
  holds(game: Game): boolean {
    return this.known.get(game.id)?.game === game;
  }

  adopt(slot: Slot): Game {
    this.known.set(slot.game.id, slot);
    return slot.game;
  }

  /** If another tab has written the slot since this one did, the game moves to a new slot, and both survive. */
  write(game: Game): void {
    const old = this.known.get(game.id);
    if (old?.game === game) return;
    const key = old && this.locker.get(old.key) === old.text ? old.key : SLOT + freshId();
    const savedAt = Date.now();
    const text = JSON.stringify(recordOf(game, savedAt));
    if (this.locker.set(key, text)) this.known.set(game.id, { key, text, game, savedAt });
  }

  /** Marks a game as the one on this tab's table, which keeps other tabs from taking it up. */
  claim(id: string): void {
    const key = this.known.get(id)?.key;
    if (!key || key === this.lock?.key) return;
    this.lock?.release();
    this.tab.set('slot', key);
    const released = new Promise<void>((release) => {
      this.lock = { key, release };
    });
    navigator.locks?.request(LOCK + key, { mode: 'shared' }, () => released).catch(() => undefined);
  }

  remove(id: string): void {
    const old = this.known.get(id);
    if (old && this.locker.get(old.key) === old.text) this.locker.remove(old.key);
    this.known.delete(id);
  }

  clear(): void {
    for (const key of [...this.locker.keys(SLOT), ...this.locker.keys(UNREADABLE)]) this.locker.remove(key);
    this.known.clear();
  }
}

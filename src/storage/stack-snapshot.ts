// The tab's screens and its activity, so that a reload finds them as they were.

import * as v from 'valibot';
import type { Overlay } from '../activities/all';
import { activityOf } from '../activities/all';
import type { Entry, ScreenEntry, Stack } from '../app/stack';
import { NO_STACK, untilQuestion } from '../app/stack';
import type { State } from '../app/state';
import type { Screen } from '../contract/screen';
import { isAboutGame } from '../contract/screen';
import { parseJson } from '../formats/json';
import { readRecord } from '../record/migrations';
import { gameIn, recordOf } from '../record/record';
import { Count } from '../record/record-schema';
import type { Device } from './device';

const KEY = 'stack';

/** Only this game writes a snapshot, so its `shape` is checked and not its parts. A change to them needs a new one. */
const SnapshotSchema = v.object({
  shape: v.literal(3),
  erasures: v.nullable(v.string()),
  /** The game beneath. Over any other, the entries would mean nothing. */
  gameId: v.string(),
  /** The stack, and then the entries ahead. */
  entries: v.array(v.custom<SavedEntry>((value) => value instanceof Object)),
  depth: Count,
});

type SavedEntry =
  (ScreenEntry & { readonly game?: unknown }) | { readonly kind: Overlay['kind']; readonly own: unknown };

function save(entry: Entry): SavedEntry {
  if (entry.kind !== 'screen') return { kind: entry.kind, own: activityOf(entry.kind).snapshot?.save(entry) };
  if (!isAboutGame(entry.screen)) return entry;
  const { game, ...rest } = entry.screen;
  return { ...entry, screen: rest as Screen, game: recordOf(game) };
}

function restore(saved: SavedEntry): Entry | undefined {
  if (saved.kind !== 'screen')
    return activityOf(saved.kind).snapshot?.restore(saved.own) as Overlay | undefined;
  const { kind, screen, memory } = saved;
  if (!isAboutGame(screen)) return { kind, screen, memory };
  const record = readRecord(saved.game);
  const game = record && gameIn(record);
  return game && { kind, screen: { ...screen, game }, memory };
}

export function writeStackSnapshot({ tab, news }: Device, { stack, ahead, play }: State): void {
  const kept = untilQuestion([...stack, ...ahead]);
  const snapshot: v.InferOutput<typeof SnapshotSchema> = {
    shape: 3,
    erasures: news.latest('erased'),
    gameId: play.game.id,
    entries: kept.map(save),
    depth: stack.length,
  };
  // An older snapshot must not stand in for one that the browser has refused.
  if (kept.length === 0 || !tab.set(KEY, JSON.stringify(snapshot))) tab.remove(KEY);
}

export async function readStackSnapshot({ tab, news }: Device, gameId: string): Promise<Stack> {
  const { success, output } = v.safeParse(SnapshotSchema, parseJson(tab.get(KEY)));
  if (!success || output.erasures !== news.latest('erased') || output.gameId !== gameId) return NO_STACK;
  const entries: Entry[] = [];
  try {
    for (const saved of output.entries) {
      if (saved.kind !== 'screen') await import('../activities/late');
      const entry = restore(saved);
      if (!entry) break;
      entries.push(entry);
    }
  } catch {
    // A damaged entry must not keep the table from being laid, and those beneath it are whole.
  }
  return { stack: entries.slice(0, output.depth), ahead: entries.slice(output.depth) };
}

import * as v from 'valibot';
import type { Play } from '../activities/game/play';
import { parseJson } from '../formats/json';
import { readRecord } from '../record/migrations';
import { recordOf } from '../record/record';
import type { Device } from './device';
import type { JournalEntry } from './journal';
import { OLD_SLOT } from './journal';
import type { WebStorage } from './web-storage';

const KEY = 'table';

const SnapshotSchema = v.object({
  at: v.number(),
  /** How often the book had been erased. A tab that is restored later must not bring a game back. */
  erasures: v.nullable(v.string()),
  id: v.string(),
  /** Only for a table with no turns, which is in no store. */
  dealt: v.optional(v.pipe(v.unknown(), v.transform(readRecord))),
  isPaused: v.boolean(),
});

/** Which game lies on a table, as opposed to what has been played. Losing it loses no move. */
export type TableSnapshot = v.InferOutput<typeof SnapshotSchema>;

/** A tab's own snapshot brings its table back after a reload, and the shared one starts a new tab. */
export function writeTableSnapshots({ shared, tab, news, now }: Device, { game, mode }: Play): boolean {
  const snapshot: TableSnapshot = {
    at: now(),
    erasures: news.latest('erased'),
    id: game.id,
    dealt: game.turns.length === 0 ? recordOf(game) : undefined,
    isPaused: mode === 'paused',
  };
  tab.set(KEY, JSON.stringify(snapshot));
  return shared.set(KEY, JSON.stringify(snapshot));
}

export function readTableSnapshot(storage: WebStorage, erasures: string | null): TableSnapshot | undefined {
  const { success, output } = v.safeParse(SnapshotSchema, parseJson(storage.get(KEY)));
  return success && output.erasures === erasures ? output : undefined;
}

/** Moves make no difference, since they merge in from the store. */
export const hasSameSnapshot = (a: Play, b: Play): boolean =>
  a.game.id === b.game.id &&
  (a.mode === 'paused') === (b.mode === 'paused') &&
  (a.game === b.game || (a.game.turns.length > 0 && b.game.turns.length > 0));

/** The snapshots that version 1 would have written: of the tab's own slot, and of the latest. */
export function snapshotsOfSlots(
  { tab }: Device,
  entries: readonly JournalEntry[],
): (TableSnapshot | undefined)[] {
  const slots = entries
    .flatMap(({ key, item }) =>
      key.startsWith(OLD_SLOT) && item.kind === 'game' ? [{ key, record: item }] : [],
    )
    .sort((a, b) => b.record.savedAt - a.record.savedAt);
  return [slots.find(({ key }) => key === tab.get('slot')), slots.at(0)].map(
    (slot) =>
      slot && {
        at: slot.record.savedAt,
        erasures: null,
        id: slot.record.id,
        dealt: slot.record,
        isPaused: false,
      },
  );
}

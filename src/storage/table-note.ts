import * as v from 'valibot';
import { parseJson } from '../formats/json';
import { reviewOf, staysPaused } from '../play/mode';
import { mainStepOf } from '../play/review';
import type { State } from '../play/state';
import { readRecord } from '../record/migrations';
import { recordOf } from '../record/record';
import type { Device } from './device';
import { type JournalEntry, OLD_SLOT } from './journal';
import type { WebStorage } from './web-storage';

const KEY = 'table';
/** A review's step is kept apart from its game, so that a step writes only a number. */
const STEP_KEY = 'step';

const Record = v.pipe(v.unknown(), v.transform(readRecord));
const Step = v.pipe(v.number(), v.integer(), v.minValue(0));
const NoteSchema = v.object({
  at: v.number(),
  /** How often the book had been erased. A tab that is restored later must not bring a game back. */
  erasures: v.nullable(v.string()),
  id: v.string(),
  /** Only for a table with no turns, which is in no store. */
  dealt: v.optional(Record),
  isPaused: v.boolean(),
  review: v.optional(v.object({ game: Record, step: Step })),
});

/** What lies on a table, as opposed to what has been played. Losing it loses no move. */
export type TableNote = v.InferOutput<typeof NoteSchema>;

/** A tab's own note brings its table back after a reload, and the shared one starts a new tab. */
export function writeNotes({ shared, tab, news, now }: Device, state: State): boolean {
  const { game } = state;
  const review = reviewOf(state);
  const dealt = game.turns.length === 0 ? recordOf(game) : undefined;
  const note: TableNote = {
    at: now(),
    erasures: news.latest('erased'),
    id: game.id,
    dealt,
    isPaused: staysPaused(state),
  };
  tab.set(
    KEY,
    JSON.stringify({
      ...note,
      review: review ? { game: recordOf(review.game), step: mainStepOf(review) } : undefined,
    }),
  );
  return shared.set(KEY, JSON.stringify(note));
}

export function writeStep(tab: WebStorage, state: State): void {
  const review = reviewOf(state);
  if (review && readStep(tab) !== mainStepOf(review)) tab.set(STEP_KEY, String(mainStepOf(review)));
}

export function readStep(tab: WebStorage): number | undefined {
  const step = v.safeParse(Step, parseJson(tab.get(STEP_KEY)));
  return step.success ? step.output : undefined;
}

export function readNote(storage: WebStorage, erasures: string | null): TableNote | undefined {
  const note = v.safeParse(NoteSchema, parseJson(storage.get(KEY)));
  return note.success && note.output.erasures === erasures ? note.output : undefined;
}

/** What a note depends on. Moves are left out, since they merge in from the store. */
export function noteSources(state: State): unknown[] {
  const { game } = state;
  return [game.id, game.turns.length === 0 && game, staysPaused(state), reviewOf(state)?.game];
}

/** The notes that version 1 would have written: of the tab's own slot, and of the latest. */
export function notesOfSlots({ tab }: Device, entries: readonly JournalEntry[]): (TableNote | undefined)[] {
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

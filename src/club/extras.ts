// What the book holds beside games. docs/format.md describes each kind.
import * as v from 'valibot';
import { least } from './least';
import { Amount, AnyTable, Count, FORMAT_VERSION } from './record-schema';

/** The fields of every extra. Those of version 2 had no `version`. */
const COMMON = { version: v.optional(v.literal(FORMAT_VERSION), FORMAT_VERSION), id: v.string(), at: Amount };

/** How the first try went. `undone` is solved with Undo. Until it has gone somehow, it is `begun` or `skipped`. */
const OUTCOMES = ['solved', 'undone', 'failed', 'helped', 'begun', 'skipped'] as const;

/** One sitting at a puzzle. It carries what the rating needs, so that the collection need not be fetched. */
const TrySchema = v.object({
  kind: v.literal('try'),
  ...COMMON,
  puzzle: v.string(),
  rating: v.optional(v.pipe(Amount, v.maxValue(4000))),
  themes: v.array(v.string()),
  outcome: v.picklist(OUTCOMES),
  /** In the end, after any number of retries. */
  isSolved: v.boolean(),
});

/** What the solver found in a lost game: the board before the move that lost it, or null if no move did. */
const MistakeSchema = v.object({
  kind: v.literal('mistake'),
  ...COMMON,
  game: v.string(),
  table: AnyTable,
  found: v.nullable(v.object({ board: v.string(), fatal: v.string(), saving: v.string() })),
});

/** What the player has brought from an earlier program. There is one, and removing it leaves it blank. */
const CarriedSchema = v.object({
  kind: v.literal('carried'),
  ...COMMON,
  won: Count,
  lost: Count,
  streak: Count,
  bestStreak: Count,
  /** The first and last of each run of tables won. */
  tables: v.array(v.tuple([Count, Count])),
});

const ExtraSchema = v.variant('kind', [TrySchema, MistakeSchema, CarriedSchema]);

export type Try = v.InferOutput<typeof TrySchema>;
export type Mistake = v.InferOutput<typeof MistakeSchema>;
export type Carried = v.InferOutput<typeof CarriedSchema>;
export type Extra = v.InferOutput<typeof ExtraSchema>;

/** By id. */
export type Extras = ReadonlyMap<string, Extra>;

export function readExtra(value: unknown): Extra | undefined {
  const parsed = v.safeParse(ExtraSchema, value);
  return parsed.success ? parsed.output : undefined;
}

/** Of two copies, a try's first outcome stands, and the latest edit of what was carried over. The text makes the order total, so copies may meet in any order. */
export const mergeExtras = (known: Extra | undefined, copy: Extra): Extra =>
  known
    ? least(known, copy, (extra) => [
        extra.kind === 'try' ? ['begun', 'skipped'].indexOf(extra.outcome) : 0,
        Number(extra.kind === 'mistake' && !extra.found),
        extra.kind === 'carried' ? -extra.at : extra.at,
        Number(extra.kind === 'try' && !extra.isSolved),
        JSON.stringify(readExtra(extra)),
      ])
    : copy;

export function withExtras(extras: Extras, added: readonly Extra[]): Extras {
  const merged = new Map(extras);
  for (const extra of added) merged.set(extra.id, mergeExtras(merged.get(extra.id), extra));
  return merged;
}

/** Oldest first. */
export const extrasOf = <Kind extends Extra['kind']>(
  extras: Extras,
  kind: Kind,
): (Extra & { kind: Kind })[] =>
  [...extras.values()]
    .filter((extra): extra is Extra & { kind: Kind } => extra.kind === kind)
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));

export function carriedOf(extras: Extras): Carried | undefined {
  const extra = extras.get('carried');
  return extra?.kind === 'carried' && extra.won + extra.lost + extra.tables.length > 0 ? extra : undefined;
}

/** An edit always outdates the last, even if the clock has been set back. */
export const carriedAs = (
  extras: Extras,
  figures: Omit<Carried, 'kind' | 'version' | 'id' | 'at'>,
  now: number,
): Carried => ({
  ...figures,
  kind: 'carried',
  version: FORMAT_VERSION,
  id: 'carried',
  at: Math.max(now, (extras.get('carried')?.at ?? 0) + 1),
});

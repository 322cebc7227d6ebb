// The items that the book holds beside games. docs/format.md describes each kind.
import * as v from 'valibot';
import { type DealRange, makeRanges } from '../formats/deal-ranges';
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

/** One history from an earlier program. Its streak goes on from `at`. */
const CarriedSchema = v.object({
  kind: v.literal('carried'),
  ...COMMON,
  /** 0 until it has been corrected. */
  correctedAt: v.optional(Amount, 0),
  won: Count,
  lost: Count,
  streak: Count,
  bestStreak: Count,
  /** The first and last of each run of tables won. */
  tables: v.array(v.tuple([Count, Count])),
});

/** A setting that the player has changed, which its id names. The latest change stands. */
const SettingSchema = v.object({
  kind: v.literal('setting'),
  ...COMMON,
  value: v.union([v.boolean(), v.number(), v.string()]),
});

/** The items that it names no longer count, wherever they turn up. */
const RemovalSchema = v.object({ kind: v.literal('removal'), ...COMMON, ids: v.array(v.string()) });

const ExtraSchema = v.variant('kind', [
  TrySchema,
  MistakeSchema,
  CarriedSchema,
  SettingSchema,
  RemovalSchema,
]);

export type Try = v.InferOutput<typeof TrySchema>;
export type Mistake = v.InferOutput<typeof MistakeSchema>;
export type Carried = v.InferOutput<typeof CarriedSchema>;
export type Setting = v.InferOutput<typeof SettingSchema>;
export type Removal = v.InferOutput<typeof RemovalSchema>;
export type Extra = v.InferOutput<typeof ExtraSchema>;

/** By id. */
export type Extras = ReadonlyMap<string, Extra>;

/** What the player states of a history. */
export type Figures = Pick<Carried, 'won' | 'lost' | 'streak' | 'bestStreak'> & { tables: DealRange[] };

/** The id follows from the figures as they were first brought, so one history typed on two devices is one item. */
export function carriedId({ won, lost, streak, bestStreak, tables }: Figures): string {
  const hash = [...makeRanges(tables)].reduce(
    (sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 2 ** 44,
    0,
  );
  return `carried/${[won, lost, streak, bestStreak, hash.toString(36)].join('-')}`;
}

/** Version 2 gave every history this one id. */
const OLD_CARRIED_ID = 'carried';

export function readExtra(value: unknown): Extra | undefined {
  const parsed = v.safeParse(ExtraSchema, value);
  if (!parsed.success) return undefined;
  const extra = parsed.output;
  return extra.kind === 'carried' && extra.id === OLD_CARRIED_ID ? { ...extra, id: carriedId(extra) } : extra;
}

/** Of two copies, the one whose keys come first stands. */
function precedenceOf(extra: Extra): number[] {
  switch (extra.kind) {
    case 'try':
      return [['begun', 'skipped'].indexOf(extra.outcome), extra.at, Number(!extra.isSolved)];
    case 'mistake':
      return [Number(!extra.found), extra.at];
    case 'carried':
      return [-extra.correctedAt, extra.at];
    case 'setting':
      return [-extra.at];
    case 'removal':
      return [extra.at];
  }
}

/** The text makes the order total, so copies may meet in any order. */
export const mergeExtras = (known: Extra, copy: Extra): Extra =>
  least(known, copy, (extra) => [extra.kind, ...precedenceOf(extra), JSON.stringify(readExtra(extra))]);

/** It gives `extras` itself where nothing is new. */
export function withExtras(extras: Extras, added: readonly Extra[]): Extras {
  const merged = new Map(extras);
  for (const extra of added) {
    const known = merged.get(extra.id);
    merged.set(extra.id, known ? mergeExtras(known, extra) : extra);
  }
  return added.some(({ id }) => merged.get(id) !== extras.get(id)) ? merged : extras;
}

/** Those of one kind that have not been removed, oldest first. */
export function extrasOf<Kind extends Extra['kind']>(extras: Extras, kind: Kind): (Extra & { kind: Kind })[] {
  const all = [...extras.values()];
  const removed = new Set(all.flatMap((extra) => (extra.kind === 'removal' ? extra.ids : [])));
  return all
    .filter((extra): extra is Extra & { kind: Kind } => extra.kind === kind && !removed.has(extra.id))
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

export const removalOf = (id: string, date: number): Removal => ({
  kind: 'removal',
  version: FORMAT_VERSION,
  id: `removal/${id}`,
  at: date,
  ids: [id],
});

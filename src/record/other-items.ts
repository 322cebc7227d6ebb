// The items that the book holds beside games. docs/format.md describes each kind.
import * as v from 'valibot';
import { type DealRange, makeRanges } from '../formats/deal-ranges';
import { MatchSchema, PlayerSchema } from './friend-items';
import { least } from './least';
import { Amount, AnyTable, CalendarDate, Count, FORMAT_VERSION, ITEM } from './record-schema';
import { MembershipSchema, SignerSchema } from './secret-items';
import type { SharedResult } from './shared-schema';

/** How the first try went. `undone` is solved with Undo. Until it has gone somehow, it is `begun` or `skipped`. */
const OUTCOMES = ['solved', 'undone', 'failed', 'helped', 'begun', 'skipped'] as const;

/** One sitting at a puzzle. It carries what the rating needs, so that the collection need not be fetched. */
const TrySchema = v.object({
  kind: v.literal('try'),
  ...ITEM,
  puzzle: v.string(),
  rating: v.optional(v.pipe(Amount, v.maxValue(4000))),
  themes: v.array(v.string()),
  outcome: v.picklist(OUTCOMES),
  /** In the end, after any number of retries. */
  isSolved: v.boolean(),
  /** The date whose puzzle it was opened as. */
  day: v.optional(CalendarDate),
  /** The player's first puzzle, which is not rated. */
  isWarmUp: v.optional(v.literal(true)),
});

/** What version 2 found in a lost game. It is kept as it was stored, and a `turning` is made beside it. */
const MistakeSchema = v.object({
  kind: v.literal('mistake'),
  ...ITEM,
  game: v.string(),
  table: AnyTable,
  found: v.nullable(v.object({ board: v.string(), fatal: v.string(), saving: v.string() })),
});

/** What the coach found in a game that was lost or won with help, so that it need not be examined again. */
const TurningSchema = v.object({
  kind: v.literal('turning'),
  ...ITEM,
  game: v.string(),
  table: AnyTable,
  isLost: v.boolean(),
  /** Null where the game has no turning point. */
  point: v.nullable(
    v.object({
      /** The number of its first move, the board after its last, and the cards that it moved. */
      move: Count,
      board: v.string(),
      cards: v.array(Count),
      /** The fall in the chances, from 0 to 1. */
      cost: v.pipe(Amount, v.maxValue(1)),
      habit: v.optional(v.string()),
    }),
  ),
});

/** One history from an earlier program. Its streak goes on from `at`. */
const CarriedSchema = v.object({
  kind: v.literal('carried'),
  ...ITEM,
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
  ...ITEM,
  value: v.union([v.boolean(), v.number(), v.string()]),
});

/** The items that it names no longer count, wherever they turn up. */
const RemovalSchema = v.object({ kind: v.literal('removal'), ...ITEM, ids: v.array(v.string()) });

const OtherItemSchema = v.variant('kind', [
  TrySchema,
  MistakeSchema,
  TurningSchema,
  CarriedSchema,
  SettingSchema,
  RemovalSchema,
  PlayerSchema,
  MatchSchema,
  SignerSchema,
  MembershipSchema,
]);

export type Try = v.InferOutput<typeof TrySchema>;
export type Turning = v.InferOutput<typeof TurningSchema>;
export type Carried = v.InferOutput<typeof CarriedSchema>;
export type Setting = v.InferOutput<typeof SettingSchema>;
export type Removal = v.InferOutput<typeof RemovalSchema>;
export type OtherItem = v.InferOutput<typeof OtherItemSchema>;

/** By id. */
export type OtherItems = ReadonlyMap<string, OtherItem>;

export const settingId = (name: string): string => `setting/${name}`;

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

/**
 * The part of an id that its twins share: the totals as first brought, and a `+` for each time that they were
 * brought anew. A history without totals has no twins.
 */
export const originOf = (id: string): string => id.replace(/^(carried\/(?!0-0-)\d+-\d+)-[^+]*(\+*)$/, '$1$2');

/** Version 2 gave every history this one id. */
const OLD_CARRIED_ID = 'carried';

export function readOtherItem(value: unknown): OtherItem | undefined {
  const parsed = v.safeParse(OtherItemSchema, value);
  if (!parsed.success) return undefined;
  const item = parsed.output;
  return item.kind === 'carried' && item.id === OLD_CARRIED_ID ? { ...item, id: carriedId(item) } : item;
}

/** A win stands over a loss, and any result over none. */
const progressOf = (result?: SharedResult): number => (result ? Number(result.outcome === 'lost') : 2);

/** Of two copies, the one whose keys come first stands. */
function precedenceOf(item: OtherItem): number[] {
  switch (item.kind) {
    case 'try':
      return [['begun', 'skipped'].indexOf(item.outcome), item.at, Number(!item.isSolved)];
    case 'mistake':
      return [Number(!item.found), item.at];
    case 'turning':
      return [Number(item.isLost), Number(!item.point), item.at];
    case 'carried':
      return [-item.correctedAt, item.at];
    case 'setting':
      return [-item.at];
    case 'match':
      return [
        progressOf(item.theirs?.game),
        Number(!item.route),
        progressOf(item.own),
        Number(!item.hasLinkBeenShown),
        item.at,
      ];
    case 'membership':
      return [Number(!item.hasLeft), -item.at];
    case 'removal':
    case 'player':
    case 'signer':
      return [item.at];
  }
}

/** The text makes the order total, so copies may meet in any order. */
export const mergeOtherItems = (known: OtherItem, copy: OtherItem): OtherItem =>
  least(known, copy, (item) => [item.kind, ...precedenceOf(item), JSON.stringify(readOtherItem(item))]);

/** It gives `otherItems` itself where nothing is new. */
export function withOtherItems(otherItems: OtherItems, added: readonly OtherItem[]): OtherItems {
  const merged = new Map(otherItems);
  for (const item of added) {
    const known = merged.get(item.id);
    merged.set(item.id, known ? mergeOtherItems(known, item) : item);
  }
  return added.some(({ id }) => merged.get(id) !== otherItems.get(id)) ? merged : otherItems;
}

export const removedIds = (otherItems: OtherItems): Set<string> =>
  new Set([...otherItems.values()].flatMap((item) => (item.kind === 'removal' ? item.ids : [])));

/** Those of one kind that have not been removed, oldest first. */
export function itemsOfKind<Kind extends OtherItem['kind']>(
  otherItems: OtherItems,
  kind: Kind,
): (OtherItem & { kind: Kind })[] {
  const removed = removedIds(otherItems);
  return [...otherItems.values()]
    .filter((item): item is OtherItem & { kind: Kind } => item.kind === kind && !removed.has(item.id))
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

export const removalOf = (id: string, date: number): Removal => ({
  kind: 'removal',
  version: FORMAT_VERSION,
  id: `removal/${id}`,
  at: date,
  ids: [id],
});

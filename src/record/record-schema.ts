import * as v from 'valibot';
import { LAST_DEAL } from '../engine/deal';
import { findRules, GAMES } from '../engine/rules';
import { isDate } from '../formats/date';
import { HELP_LEVELS, HELPS, type Venue } from './attempt';
import { isNumbered, rulesAt, seriesOf, VIAS } from './table';

/** The latest moment that a Date can hold. */
const LAST_MOMENT = 8.64e15;

export const Amount = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_MOMENT));
export const Count = v.pipe(Amount, v.integer());
const Deal = v.pipe(Count, v.minValue(1), v.maxValue(LAST_DEAL));
export const CalendarDate = v.pipe(v.string(), v.check(isDate));
const Helps = v.array(v.picklist(HELPS));

const RULES = { game: v.picklist(GAMES), cells: Count };

const TABLES_1 = [
  v.object({ kind: v.picklist(['classic', 'easy', 'hard']), deal: Deal }),
  v.object({ kind: v.literal('evening'), deal: Deal, date: CalendarDate }),
  v.object({ kind: v.picklist(['shuffle', 'board']) }),
] as const;

export const AnyTable = v.variant('kind', [
  v.object({ kind: v.picklist(['classic', 'easy']), deal: Deal, via: v.optional(v.picklist(VIAS)) }),
  ...TABLES_1,
  v.object({ kind: v.literal('variant'), deal: Deal, ...RULES }),
]);

export const VENUE = { table: AnyTable, rules: v.object(RULES), board: v.optional(v.string()) };

export const FORMAT_VERSION = 3;

/** The fields of every item that is not a game. Those of version 2 had no `version`. */
export const ITEM = {
  version: v.optional(v.literal(FORMAT_VERSION), FORMAT_VERSION),
  id: v.string(),
  at: Amount,
};

export const LONGEST_NAME = 24;
export const Name = v.pipe(v.string(), v.maxLength(LONGEST_NAME));

export const MOST_GHOSTS = 2;

const GhostSchema = v.object({ name: Name, time: Amount, clock: v.array(Count), homes: v.array(Count) });

const RivalSchema = v.object({
  name: Name,
  turns: v.string(),
  clock: v.array(Count),
  homes: v.array(Count),
  time: Amount,
  moves: Count,
  isClean: v.boolean(),
  help: v.optional(v.picklist(HELP_LEVELS)),
});

const FIELDS_1 = {
  id: v.string(),
  table: v.variant('kind', TABLES_1),
  board: v.optional(v.string()),
  turns: v.string(),
  cursor: Count,
  elapsed: Amount,
  startedAt: v.nullable(Amount),
  savedAt: Amount,
  help: Helps,
  isPractice: v.boolean(),
  isGuided: v.optional(v.boolean()),
  result: v.nullable(
    v.object({
      outcome: v.picklist(['won', 'lost']),
      at: Amount,
      time: Amount,
      moves: Count,
      isClean: v.boolean(),
    }),
  ),
};

const Record1 = v.object({ version: v.literal(1), ...FIELDS_1 });

/** Each version keeps every field of the one before, with its meaning. docs/format.md describes them all. */
const FIELDS_2 = {
  ...FIELDS_1,
  table: AnyTable,
  rules: v.object(RULES),
  branches: v.array(v.object({ from: Count, turns: v.string() })),
  clock: v.array(v.nullable(Amount)),
  makers: v.pipe(v.string(), v.regex(/^[slp]*$/)),
  acts: Count,
  bookmarks: v.array(v.object({ turn: Count, name: v.nullable(v.string()), editedAt: Amount })),
  isDismissed: v.optional(v.boolean()),
  rival: v.optional(RivalSchema),
  ending: v.nullable(v.object({ turn: Count, help: Helps, solverMoves: Count })),
};

const Record2 = v.object({ version: v.literal(2), ...FIELDS_2 });

const Record3 = v.object({
  version: v.literal(3),
  ...FIELDS_2,
  kind: v.literal('game'),
  newTurns: Count,
  isSuperseded: v.optional(v.boolean()),
  ghosts: v.optional(v.pipe(v.array(GhostSchema), v.maxLength(MOST_GHOSTS))),
  rung: v.optional(v.object({ run: v.string(), number: v.pipe(Count, v.minValue(1)) })),
});

export const AnyRecord = v.variant('version', [Record1, Record2, Record3]);
export type RecordV1 = v.InferOutput<typeof Record1>;
export type RecordV2 = v.InferOutput<typeof Record2>;

/** An attempt as it is stored and exported. A change needs a new version, and a migration to it. */
export type GameRecord = v.InferOutput<typeof Record3>;

const Versioned = v.object({ version: v.number() });

/** A later release wrote it. */
export const isNewer = (value: unknown): boolean => v.is(Versioned, value) && value.version > FORMAT_VERSION;

const SPACE = 32;

/** Turns are parted by spaces. A large book has millions, so they are counted without being cut out. */
export function countTurns(line: string): number {
  let count = 0;
  for (let at = 0, before = SPACE; at < line.length; before = line.charCodeAt(at++))
    if (before === SPACE && line.charCodeAt(at) !== SPACE) count++;
  return count;
}

export const countAllTurns = ({ turns, branches }: Pick<GameRecord, 'turns' | 'branches'>): number =>
  branches.reduce((sum, branch) => sum + countTurns(branch.turns), countTurns(turns));

/** The rules exist and are the table's own, and a table without a number has its board. */
export function isDealable({ table, rules, board }: Venue): boolean {
  const known = findRules(rules);
  if (!known) return false;
  if (!isNumbered(table)) return board !== undefined;
  if (table.kind !== 'variant') return known === rulesAt(table);
  return findRules(table) === known && seriesOf(known).kind === 'variant';
}

/** Whether the fields agree with each other. Turns are numbered as they are written, each after its parent. */
export function isConsistent(record: GameRecord): boolean {
  const { turns, cursor, branches, bookmarks, result, ending } = record;
  let written = countTurns(turns);
  if (cursor > written || !result !== !ending) return false;
  for (const branch of branches) {
    if (branch.from > written) return false;
    written += countTurns(branch.turns);
  }
  return isDealable(record) && [...bookmarks, ending].every((each) => !each || each.turn <= written);
}

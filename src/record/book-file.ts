// The exported book. Whatever `makeBookFile` writes, `parseBookFile` reads.
import * as v from 'valibot';
import { BadInput } from '../formats/bad-input';
import { parseJson } from '../formats/json';
import { isWorthKeeping } from './attempt';
import { type Contents, gamesIn, otherItemsIn } from './items';
import { FORMAT_VERSION, isNewer } from './record-schema';
import { isSecret } from './secret-items';

const FORMAT = 'golden-thread-freecell-book';
/** In bytes. It is just under the longest text that Chrome can hold, and room for about 400,000 games. */
const LARGEST_FILE = 500_000_000;
/** No item is nested a tenth as deep as this. */
const DEEPEST = 100;

const Ours = v.object({ format: v.literal(FORMAT) });
const FileSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  games: v.array(v.unknown()),
  extras: v.optional(v.array(v.unknown()), []),
  setAside: v.fallback(v.array(v.unknown()), []),
});

export interface BookFile {
  /** The games and the other items, still unread. */
  readonly entries: readonly unknown[];
  /** What could not be read before, carried along so that a later release may try. */
  readonly setAside: readonly unknown[];
}

export const makeBookFile = ({ items, unreadable }: Contents): string =>
  JSON.stringify({
    format: FORMAT,
    version: FORMAT_VERSION,
    games: gamesIn(items).filter(isWorthKeeping),
    extras: otherItemsIn(items).filter((item) => !isSecret(item)),
    setAside: unreadable,
  });

export function checkBookSize(bytes: number): void {
  if (bytes > LARGEST_FILE) throw new BadInput({ kind: 'file-too-large' });
}

export function parseBookFile(text: string): BookFile {
  if (text.trim() === '') throw new BadInput({ kind: 'file-empty' });
  const parsed = parseJson(text.trim());
  const isCutOff = parsed === undefined && text.slice(0, 200).includes(FORMAT);
  if (!isCutOff && !v.is(Ours, parsed)) throw new BadInput({ kind: 'file-foreign' });
  if (isNewer(parsed)) throw new BadInput({ kind: 'file-newer' });
  const file = v.safeParse(FileSchema, parsed);
  if (!file.success) throw new BadInput({ kind: 'file-damaged' });
  const { games, extras, setAside } = file.output;
  return { entries: [...games, ...extras], setAside };
}

/** A browser reads JSON of any depth, but overflows its stack on writing it again. So what lies too deep is cut off. */
export function storable(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (depth === DEEPEST) return null;
  if (Array.isArray(value)) return value.map((each) => storable(each, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, storable(each, depth + 1)]));
}

export interface Exported {
  readonly games: number;
  readonly open: number;
  /** False where the store could not be read. */
  readonly isWhole: boolean;
}

export interface Imported {
  /** How many brought something new, and the ids of those among them that are open. */
  readonly games: number;
  readonly open: readonly string[];
  /** How many tries at puzzles were new. */
  readonly tries: number;
  /** Whether a match with a rival was added or answered. */
  readonly hasMatches: boolean;
  /** Whether a carried-over history was added or corrected, and whether one was removed. */
  readonly hasHistory: boolean;
  readonly hasRemoval: boolean;
  /** Whether a setting was changed. */
  readonly hasSettings: boolean;
  /** How many were set aside, for each cause. */
  readonly unreadable: number;
  readonly falseWins: number;
}

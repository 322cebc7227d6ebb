import * as v from 'valibot';
import { BadInput } from '../formats/bad-input';
import { parseJson } from '../formats/json';
import { FORMAT_VERSION, isNewer } from './record-schema';

const FORMAT = 'golden-thread-freecell-book';
const LARGEST_FILE = 100_000_000;

const Ours = v.object({ format: v.literal(FORMAT) });
const Contents = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  games: v.array(v.unknown()),
  extras: v.optional(v.array(v.unknown()), []),
  /** What could not be read, carried along so that a later release may try. */
  setAside: v.fallback(v.array(v.unknown()), []),
});

type BookFile = Omit<v.InferOutput<typeof Contents>, 'version'>;

export const makeBookFile = (file: BookFile): string =>
  JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...file });

export function checkBookSize(bytes: number): void {
  if (bytes > LARGEST_FILE) throw new BadInput({ kind: 'file-too-large' });
}

export function parseBookFile(text: string): BookFile {
  if (text.trim() === '') throw new BadInput({ kind: 'file-empty' });
  const parsed = parseJson(text.trim());
  const isCutOff = parsed === undefined && text.slice(0, 200).includes(FORMAT);
  if (!isCutOff && !v.is(Ours, parsed)) throw new BadInput({ kind: 'file-foreign' });
  if (isNewer(parsed)) throw new BadInput({ kind: 'file-newer' });
  const contents = v.safeParse(Contents, parsed);
  if (!contents.success) throw new BadInput({ kind: 'file-damaged' });
  return contents.output;
}

export interface Exported {
  readonly text: string;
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
  /** Whether a carried-over history was added or corrected, and whether one was removed. */
  readonly hasHistory: boolean;
  readonly hasRemoval: boolean;
  /** How many were set aside, for each cause. */
  readonly unreadable: number;
  readonly falseWins: number;
}

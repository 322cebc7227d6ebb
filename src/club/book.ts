import { BadInput } from '../formats/bad-input';
import { fieldsOf, type GameRecord, RECORD_VERSION, supersedes } from './record';

/** Every filed game, by id. All statistics are derived from it, so that no result can count twice. */
export interface Book {
  readonly records: ReadonlyMap<string, GameRecord>;
  /** How many stored records this release cannot read. */
  readonly unreadable: number;
}

export const EMPTY_BOOK: Book = { records: new Map(), unreadable: 0 };

export function withRecords(book: Book, added: Iterable<GameRecord>): Book {
  const records = new Map(book.records);
  for (const record of added) if (supersedes(record, records.get(record.id))) records.set(record.id, record);
  return { ...book, records };
}

const FORMAT = 'golden-thread-freecell-book';
const LARGEST_FILE = 100_000_000;

export interface BookFile {
  readonly games: readonly unknown[];
  /** What could not be read, carried along so that a later release may try. */
  readonly setAside: readonly unknown[];
}

export const makeBookFile = (file: BookFile): string =>
  JSON.stringify({ format: FORMAT, version: RECORD_VERSION, ...file });

export function checkBookSize(bytes: number): void {
  if (bytes > LARGEST_FILE)
    throw new BadInput('That file is over 100 MB, which is too large to be a club book.');
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function parseBookFile(text: string): BookFile {
  const parsed = parseJson(text.trim());
  const { format, version, games, setAside } = fieldsOf(parsed);
  const cutOff = new BadInput('That club book is cut off or damaged. Export it again.');
  if (text.trim() === '') throw new BadInput('That file is empty.');
  if (parsed === undefined && text.slice(0, 200).includes(FORMAT)) throw cutOff;
  if (format !== FORMAT) throw new BadInput('That file is not a club book.');
  if (Number(version) > RECORD_VERSION) {
    throw new BadInput('That club book comes from a newer version of the game. Update the game first.');
  }
  if (version !== RECORD_VERSION || !Array.isArray(games)) throw cutOff;
  return { games, setAside: Array.isArray(setAside) ? setAside : [] };
}

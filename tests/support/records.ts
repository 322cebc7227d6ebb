import { bundleOf } from '../../src/storage/bundles';
import { WIN_6729 } from './boards';

const NEW_YEAR = Date.UTC(2026, 0, 1);

/** A stored game on table 6729, the `index`th of its year. */
export function sampleRecord(
  index,
  { outcome = 'won', time = 300_000, moves = 94, isClean = false, ...rest } = {},
) {
  const at = NEW_YEAR + index * 600_000;
  const played = outcome === 'won' ? WIN_6729 : WIN_6729.slice(0, 9);
  return {
    version: 1,
    id: `sample${index}`,
    table: { kind: 'classic', deal: 6729 },
    elapsed: time,
    startedAt: at,
    savedAt: at,
    help: [],
    isPractice: false,
    result: { outcome, at, time, moves, isClean },
    turns: played.join(' '),
    cursor: played.length,
    ...rest,
  };
}

export const bookFile = (games) =>
  JSON.stringify({ format: 'golden-thread-freecell-book', version: 1, games });

export const sampleBook = (count) =>
  bookFile(Array.from({ length: count }, (_, index) => sampleRecord(index)));

/** IndexedDB as version 1 left it with these in its book, for `writeStorage`. */
export function storageOfVersion1(values) {
  const bundles = new Map();
  for (const value of values)
    bundles.set(bundleOf(value.id), [...(bundles.get(bundleOf(value.id)) ?? []), value]);
  const entries = [...bundles].map(([key, bundle]) => [key, JSON.stringify(bundle)]);
  return { version: 1, stores: { games: { indexes: [], entries }, setAside: { indexes: [], entries: [] } } };
}

export const asFile = (text) => ({
  name: 'book.json',
  mimeType: 'application/json',
  buffer: Buffer.from(text),
});

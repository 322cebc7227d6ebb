import { WIN_6729 } from './boards';

const NEW_YEAR = Date.UTC(2026, 0, 1);

/** A stored game on table 6729, the `index`th of its year. */
export function sampleRecord(
  index,
  { outcome = 'won', time = 300_000, moves = 94, isClean = false, ...rest } = {},
) {
  const [at, played] = [NEW_YEAR + index * 600_000, outcome === 'won' ? WIN_6729 : WIN_6729.slice(0, 9)];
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

/** Adds values straight into the book's IndexedDB store. It runs in the page, once the book has been opened. */
export async function storeInBook(values) {
  const opening = indexedDB.open('freecell');
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const transaction = opening.result.transaction('games', 'readwrite');
  const games = transaction.objectStore('games');
  for (let key = 0; key < 256; key++) {
    games.get(key).onsuccess = ({ target }) =>
      games.put(
        JSON.stringify([
          ...JSON.parse(target.result ?? '[]'),
          ...values.filter((_, index) => index % 256 === key),
        ]),
        key,
      );
  }
  await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  opening.result.close();
}

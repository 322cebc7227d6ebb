import type { Book, Summary } from './book';

const found = new WeakMap<Book, ReadonlyMap<string, Summary>>();

export const isEarlier = (a: Summary, b: Summary): boolean =>
  a.date === b.date ? a.id < b.id : a.date < b.date;

/** By date: of the finished games that count at that evening's table, the one that was begun first. */
export function firstAttempts(book: Book): ReadonlyMap<string, Summary> {
  const known = found.get(book);
  if (known) return known;
  const firsts = new Map<string, Summary>();
  for (const game of book.games.values()) {
    if (game.table.kind !== 'evening' || game.isPractice) continue;
    const first = firsts.get(game.table.date);
    if (!first || isEarlier(game, first)) firsts.set(game.table.date, game);
  }
  found.set(book, firsts);
  return firsts;
}

import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Command } from '../../app/command';
import { type Book, EMPTY_BOOK, type Summary } from '../../book/book';
import { carriedTables } from '../../book/histories';
import { resultsOf } from '../../book/statistics';
import { type Tour, tourOf } from '../../book/tour';
import { localDate } from '../../formats/date';
import type { Game } from '../../record/game';
import type { Table } from '../../record/table';
import { useClub } from './context';

/** Sorting a large book is too slow to repeat for each part of a screen. */
const sorted = new WeakMap<Book, readonly Summary[]>();

/** The games that count, oldest first. */
export function useResults(): readonly Summary[] {
  const book = useClub().state.book ?? EMPTY_BOOK;
  const results = sorted.get(book) ?? resultsOf(book, Date.now());
  sorted.set(book, results);
  return results;
}

/** Later dates cannot be written as four digits. */
const LAST_DATE = Date.UTC(9999, 0);

export const dateOf = (moment: number): string => localDate(new Date(Math.min(moment, LAST_DATE)));
export const today = (): string => localDate(new Date());

/** Today's date, which turns at midnight under an open screen. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return date;
}

export function useTour(): Tour {
  const results = useResults();
  const { otherItems } = useClub().state;
  return useMemo(() => tourOf(results, carriedTables(otherItems)), [results, otherItems]);
}

/** Code that few visits need. It is undefined while on its way, and null if it would not come. */
export function useLoaded<Module>(load: () => Promise<Module>): Module | undefined | null {
  const [loaded, setLoaded] = useState<Module | null>();
  useEffect(() => void load().then(setLoaded, () => setLoaded(null)), []);
  return loaded;
}

/** Sends a command that no press leads to, each time that `key` turns to something true. */
export function useCommandWhen(key: string | boolean, makeCommand: () => Command): void {
  const { dispatch } = useClub();
  useLayoutEffect(() => {
    // An effect runs in the middle of a render, and a command would start another.
    if (key) queueMicrotask(() => dispatch(makeCommand()));
  }, [key]);
}

/** Gives the function that fetches one of the player's games and acts on it, or says that it is not there. */
export function useOwnGame() {
  const { gameById, dispatch } = useClub();
  return async (id: string, commandFor: (game: Game) => Command | undefined) => {
    const game = await gameById(id);
    dispatch((game && commandFor(game)) ?? { type: 'report', report: { kind: 'no-game' } });
  };
}

/** The pars of some numbered tables, as they come in. */
export function usePars(tables: readonly (Table & { readonly deal: number })[]): (number | undefined)[] {
  const { findPar } = useClub();
  const [found, setFound] = useState(new Map<Table, number | undefined>());
  useEffect(() => {
    const search = new AbortController();
    for (const table of tables)
      void findPar(table, search.signal).then(
        (par) => search.signal.aborted || setFound((old) => new Map(old).set(table, par)),
      );
    return () => search.abort();
  }, [findPar, tables]);
  return tables.map((table) => found.get(table));
}

import { createContext } from 'preact';
import { useContext, useEffect, useMemo, useState } from 'preact/hooks';
import type { Courts } from '../art/supplies';
import type { Summary } from '../club/book';
import type { Exported, Imported } from '../club/book-file';
import { localDate } from '../club/evening';
import { carriedOf } from '../club/extras';
import type { Game } from '../club/game';
import type { Room } from '../club/looks';
import { resultsOf } from '../club/statistics';
import type { Table } from '../club/table';
import { type Tour, tourOf } from '../club/tour';
import type { Dispatch } from '../play/command';
import type { State } from '../play/state';

/** What screens need of the browser and the store, beyond commands. */
export interface ScreenServices {
  readonly gameById: (id: string) => Promise<Game | undefined>;
  readonly exportBook: () => Promise<Exported>;
  readonly canShareBook: boolean;
  /** False if the share sheet would not take it. */
  readonly shareBook: () => Promise<boolean>;
  readonly saveLog: (csv: string) => void;
  readonly findPar: (
    table: Table & { readonly deal: number },
    signal: AbortSignal,
  ) => Promise<number | undefined>;
  readonly backups: {
    readonly canKeepFile: boolean;
    readonly file?: { readonly name: string; readonly isWorking: boolean };
    readonly lastAt: number;
    readonly remindsAfter: number;
    putOff(): void;
    chooseFile(): Promise<void>;
    resume(): Promise<void>;
    stopKeeping(): Promise<void>;
  };
  readonly importBook: (file: File) => Promise<Imported>;
  readonly eraseBook: () => Promise<void>;
  readonly addressOf: (fragment: string) => string;
  readonly share: (text: string, isLink: boolean) => Promise<'shared' | 'copied' | 'failed'>;
  readonly reloadPrivately: (isPrivate: boolean) => void;
}

interface Club extends ScreenServices {
  readonly state: State;
  readonly dispatch: Dispatch;
  readonly room: Room;
  /** A new map whenever more figures or fonts have come. */
  readonly courts: Courts;
}

export const ClubContext = createContext<Club | null>(null);

export function useClub(): Club {
  const club = useContext(ClubContext);
  if (!club) throw new Error('A screen is drawn outside ClubContext.');
  return club;
}

/** The games that count, oldest first. Sorting a large book is too slow to repeat at every drawing. */
export function useResults(): Summary[] {
  const { book } = useClub().state;
  return useMemo(() => (book ? resultsOf(book, Date.now()) : []), [book]);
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
  const [results, carried] = [useResults(), carriedOf(useClub().state.extras)];
  return useMemo(() => tourOf(results, carried?.tables ?? []), [results, carried]);
}

/** Code that few visits need. It is undefined while on its way, and null if it would not come. */
export function useLoaded<Module>(load: () => Promise<Module>): Module | undefined | null {
  const [loaded, setLoaded] = useState<Module | null>();
  useEffect(() => void load().then(setLoaded, () => setLoaded(null)), []);
  return loaded;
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

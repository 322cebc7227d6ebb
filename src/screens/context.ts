import { createContext } from 'preact';
import { useContext, useEffect, useMemo, useState } from 'preact/hooks';
import type { Summary } from '../club/book';
import type { Exported, Imported } from '../club/book-file';
import { localDate } from '../club/evening';
import type { Game } from '../club/game';
import { resultsOf } from '../club/statistics';
import type { Dispatch } from '../play/command';
import type { State } from '../play/state';

/** What screens need of the browser and the store, beyond commands. */
export interface ScreenServices {
  readonly gameById: (id: string) => Promise<Game | undefined>;
  readonly exportBook: () => Promise<Exported>;
  readonly importBook: (file: File) => Promise<Imported>;
  readonly eraseBook: () => Promise<void>;
  readonly addressOf: (fragment: string) => string;
  readonly share: (text: string, isLink: boolean) => Promise<'shared' | 'copied' | 'failed'>;
  readonly reloadPrivately: (isPrivate: boolean) => void;
}

interface Club extends ScreenServices {
  readonly state: State;
  readonly dispatch: Dispatch;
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

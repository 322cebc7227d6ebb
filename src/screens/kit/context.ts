import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { SetUp } from '../../activities/set-up/set-up';
import type { Dispatch } from '../../app/command';
import type { State } from '../../app/state';
import type { Courts } from '../../art/supplies';
import type { CircleActions } from '../../contract/circles';
import type { Room } from '../../contract/looks';
import type { ScreenshotResult } from '../../contract/screenshots';
import type { DeviceActions } from '../../contract/sync';
import type { Puzzle } from '../../puzzles/puzzle';
import type { Exported, Imported } from '../../record/book-file';
import type { Game } from '../../record/game';
import type { Table } from '../../record/table';

/** What screens need of the browser and the store, beyond commands. */
export interface ScreenServices {
  readonly gameById: (id: string) => Promise<Game | undefined>;
  /** The puzzle that suits the player now. Nothing, if the collection would not come. */
  readonly nextPuzzle: () => Promise<Puzzle | undefined>;
  readonly freshId: () => string;
  readonly exportBook: () => Promise<Exported>;
  readonly canShareBook: boolean;
  /** False if the share sheet would not take it. */
  readonly shareBook: () => Promise<boolean>;
  readonly saveLog: (csv: string) => void;
  readonly findPar: (
    table: Table & { readonly deal: number },
    signal: AbortSignal,
  ) => Promise<number | undefined>;
  /** Absent where no file can be kept up to date. A choice rejects if its file holds anything but a book. */
  readonly keeping?: {
    chooseFolder(): Promise<void>;
    chooseFile(): Promise<void>;
    stop(): Promise<void>;
  };
  readonly importBook: (file: File) => Promise<Imported>;
  /** It never settles once the signal has stopped it. */
  readonly readScreenshot: (file: Blob, signal: AbortSignal) => Promise<ScreenshotResult>;
  readonly takeSharedScreenshot: () => Promise<Blob | undefined>;
  /** The cards from another app that the player last worked on in this tab. */
  readonly lastSetUp: () => SetUp | undefined;
  readonly eraseBook: () => Promise<void>;
  /** Absent in private play. */
  readonly devices?: DeviceActions & {
    /** Nothing, where the host does not answer. */
    hasRelay(): Promise<boolean | undefined>;
    forgetClosing(): Promise<void>;
  };
  /** Absent in private play. */
  readonly circles?: CircleActions;
  readonly addressOf: (fragment: string) => string;
  /** No other device can open that address. */
  readonly isLocalOnly: boolean;
  readonly isIosBrowser: boolean;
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

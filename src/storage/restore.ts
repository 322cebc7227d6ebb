import { positionAt } from '../engine/history';
import { isDecided, isWon } from '../engine/position';
import { type Mode, PLAYING, withSitting } from '../play/mode';
import { reviewAt } from '../play/review';
import type { State } from '../play/state';
import { isOpen, isWorthKeeping } from '../record/attempt';
import type { Game } from '../record/game';
import { gamesIn, mergeGames, showsPlay } from '../record/items';
import { gameIn } from '../record/record';
import type { Device } from './device';
import { readHandedOver } from './hand-over-marks';
import { Journal } from './journal';
import { readPuzzleNote } from './puzzle-note';
import { notesOfSlots, readNote, readStep, type TableNote } from './table-note';

/** The table does not wait longer for the store. Whatever it holds is merged in when it comes. */
const PATIENCE_MS = 2000;

type Restored = Pick<State, 'game' | 'mode' | 'aside' | 'handedOver' | 'isFirstVisit'>;

/** What a visit begins with. Only open games are read, so the size of the book costs it nothing. */
export async function restore(device: Device, anyGame: () => Game): Promise<Restored> {
  const { store, shared, tab } = device;
  const journal = new Journal(shared);
  const entries = journal.entries();
  const erasures = device.news.latest('erased');
  const [ownSlot, lastSlot] = notesOfSlots(device, entries);
  const own = readNote(tab, erasures) ?? ownSlot;
  const note = own ?? readNote(shared, erasures) ?? lastSlot;
  const unsaved = [...gamesIn(journal.items(entries)), ...(note?.dealt ? [note.dealt] : [])];
  const ids = [...unsaved, ...(note ? [note] : [])].map(({ id }) => id);

  // A visit stays the first until a move has been made.
  const hasPlayed = entries.some(({ item }) => showsPlay(item)) || (!!note && !note.dealt);
  const reading = Promise.all([store.inPlay(ids), !hasPlayed && store.isEmpty()]);
  const [stored = [], isFirstVisit = false] = await Promise.race([
    reading.catch(() => [[], !hasPlayed] as const),
    new Promise<[]>((resolve) => setTimeout(resolve, PATIENCE_MS, [])),
  ]);

  const games = mergeGames([...stored, ...unsaved])
    .filter((record) => isOpen(record) || record.id === note?.id)
    .flatMap((record) => gameIn(record) ?? []);
  const open = games.filter(isOpen).sort((a, b) => b.savedAt - a.savedAt);
  const noted = games.find(({ id }) => id === note?.id);
  const game = (own && noted) ?? firstChoice(noted, note?.at ?? 0, open, device.now()) ?? anyGame();
  const beneath = note && game === noted ? modeOf(note, game, readStep(tab)) : PLAYING;
  const sitting = readPuzzleNote(device);
  const mode = sitting ? withSitting({ mode: beneath }, sitting).mode : beneath;
  const aside = open.filter((each) => each !== game);
  return { game, mode, aside, handedOver: readHandedOver(shared), isFirstVisit };
}

/** A new tab takes up the last table. An open game comes first if it was played later, or the last was never begun. */
function firstChoice(
  last: Game | undefined,
  notedAt: number,
  open: readonly Game[],
  now: number,
): Game | undefined {
  const wasGivenUp = last?.result?.outcome === 'lost' && !isDecided(positionAt(last.history));
  if (!last || wasGivenUp) return open.at(0);
  if (!isWorthKeeping(last)) return open.at(0) ?? last;
  return open.find(({ savedAt }) => savedAt > Math.max(notedAt, last.savedAt) && savedAt <= now) ?? last;
}

function modeOf({ isPaused, review }: TableNote, game: Game, step?: number): Mode {
  const wasPaused = isPaused && !isWon(positionAt(game.history));
  const reviewed = review?.game && gameIn(review.game);
  if (review && reviewed)
    return { kind: 'reviewing', review: reviewAt(reviewed, step ?? review.step), wasPaused };
  return wasPaused ? { kind: 'paused' } : PLAYING;
}

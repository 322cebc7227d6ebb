import { playOf } from '../activities/game/play';
import type { State } from '../app/state';
import { positionAt } from '../engine/history';
import { isDecided, isWon } from '../engine/position';
import { withAdditions } from '../record/addition';
import { isOpen, isWorthKeeping } from '../record/attempt';
import type { Game } from '../record/game';
import { gamesIn, mergeGames, showsPlay } from '../record/items';
import { gameIn } from '../record/record';
import type { Device } from './device';
import { readHandedOver } from './hand-over-marks';
import { readHintedPositions } from './hinted-positions';
import { Journal } from './journal';
import { readStackSnapshot } from './stack-snapshot';
import { readTableSnapshot, snapshotsOfSlots } from './table-snapshot';

/** The table does not wait longer for the store. Whatever it holds is merged in when it comes. */
const PATIENCE_MS = 2000;

type Restored = Pick<
  State,
  'play' | 'stack' | 'ahead' | 'aside' | 'handedOver' | 'hintedPositions' | 'isFirstVisit'
>;

/** What a visit begins with. Only open games are read, so the size of the book costs it nothing. */
export async function restore(device: Device, anyGame: () => Game): Promise<Restored> {
  const { store, shared, tab } = device;
  const journal = new Journal(shared);
  const entries = journal.entries();
  const additions = journal.additions();
  const erasures = device.news.latest('erased');
  const [ownSlot, lastSlot] = snapshotsOfSlots(device, entries);
  const own = readTableSnapshot(tab, erasures) ?? ownSlot;
  const snapshot = own ?? readTableSnapshot(shared, erasures) ?? lastSlot;
  const unsaved = [...gamesIn(journal.items(entries)), ...(snapshot?.dealt ? [snapshot.dealt] : [])];
  const ids = [...unsaved, ...(snapshot ? [snapshot] : [])].map(({ id }) => id);

  // A visit stays the first until a move has been made.
  const hasPlayed = entries.some(({ item }) => showsPlay(item)) || (!!snapshot && !snapshot.dealt);
  const reading = Promise.all([store.inPlay(ids), !hasPlayed && store.isEmpty()]);
  const [stored = [], isFirstVisit = false] = await Promise.race([
    reading.catch(() => [[], !hasPlayed] as const),
    new Promise<[]>((resolve) => setTimeout(resolve, PATIENCE_MS, [])),
  ]);

  const games = mergeGames([...stored, ...unsaved])
    .filter((record) => isOpen(record) || record.id === snapshot?.id)
    .flatMap((record) => gameIn(withAdditions(record, additions)) ?? []);
  const open = games.filter(isOpen).sort((a, b) => b.savedAt - a.savedAt);
  const lastOnTable = games.find(({ id }) => id === snapshot?.id);
  const game =
    (own && lastOnTable) ?? firstChoice(lastOnTable, snapshot?.at ?? 0, open, device.now()) ?? anyGame();
  const isPaused = game === lastOnTable && !!snapshot?.isPaused && !isWon(positionAt(game.history));
  const aside = open.filter((each) => each !== game);
  return {
    play: playOf(game, isPaused),
    ...(await readStackSnapshot(device, game.id)),
    aside,
    handedOver: readHandedOver(shared),
    hintedPositions: readHintedPositions(shared),
    isFirstVisit,
  };
}

/** A new tab takes up the last table. An open game comes first if it was played later, or the last was never begun. */
function firstChoice(
  last: Game | undefined,
  seenAt: number,
  open: readonly Game[],
  now: number,
): Game | undefined {
  const wasGivenUp = last?.result?.outcome === 'lost' && !isDecided(positionAt(last.history));
  if (!last || wasGivenUp) return open.at(0);
  if (!isWorthKeeping(last)) return open.at(0) ?? last;
  return open.find(({ savedAt }) => savedAt > Math.max(seenAt, last.savedAt) && savedAt <= now) ?? last;
}

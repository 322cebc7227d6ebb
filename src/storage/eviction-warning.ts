import { openScreen } from '../activities/activity';
import type { Bus } from '../app/bus';
import { isBetweenGames } from '../app/state';
import type { Book } from '../book/book';
import { isLinked } from '../contract/sync';
import type { Device } from './device';

/** How many games the book held at the last warning. */
const TOLD = 'evictionTold';
/** With fewer games there is little to lose, and a warning would only be in the way. */
const FEW_GAMES = 3;
const MOST_BETWEEN_WARNINGS = 100;

/** The warning comes again as the book grows: at 3 games, at 9, 27 and 81, and then at every hundred more. */
function nextWarningAt(told: string | null): number {
  if (told === null) return FEW_GAMES;
  // Version 2 stored only that it had warned.
  const games = Number(told) || FEW_GAMES;
  return Math.min(games * 3, games + MOST_BETWEEN_WARNINGS);
}

const countEndedAfter = ({ games }: Book, date: number): number =>
  [...games.values()].filter(({ result }) => result.at > date).length;

/** Where the browser erases a site that is left alone, says so on a table that has just been dealt. */
export function warnOfEviction({ dispatch, subscribe }: Bus, { mayEvict, shared }: Device): void {
  if (!mayEvict) return;
  subscribe((state, events) => {
    if (events.some(({ type }) => type === 'erased')) shared.remove(TOLD);
    const { book, stack, report, play, backupDates } = state;
    const isQuiet = stack.length === 0 && !report && play.game.turns.length === 0 && isBetweenGames(state);
    // A linked device's code brings its book back.
    if (isLinked(state.sync)) return;
    if (!book || !isQuiet || book.games.size < nextWarningAt(shared.get(TOLD))) return;
    if (countEndedAfter(book, backupDates.madeAt) < FEW_GAMES) return;
    if (shared.set(TOLD, String(book.games.size))) dispatch(openScreen({ name: 'safekeeping' }));
  });
}

import type { Bus } from '../play/bus';
import { openSheet } from '../play/command';
import { isBetweenGames } from '../play/state';
import type { Device } from './device';

const KEY = 'evictionTold';
/** With fewer games there is little to lose, and a warning would only be in the way. */
const FEW_GAMES = 3;

/** Where the browser erases a site that is left alone, says so once, on a table that has just been dealt. */
export function warnOfEviction({ dispatch, subscribe }: Bus, { mayEvict, shared }: Device): void {
  if (!mayEvict) return;
  subscribe((state) => {
    const { book, sheet, notice } = state;
    const isDue = !sheet && (!notice || notice.type === 'dealt') && isBetweenGames(state);
    if (isDue && (book?.games.size ?? 0) >= FEW_GAMES && !shared.get(KEY) && shared.set(KEY, 'true'))
      dispatch(openSheet({ name: 'safekeeping' }));
  });
}

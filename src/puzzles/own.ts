// The turning points of the player's own games, to be tried again.
import { DAY_MS } from '../formats/date';
import { itemsOfKind, type OtherItems, type Turning } from '../record/other-items';

export const DAYS_AWAY = 3;

/** Names a game's turning point in the record of a try. */
export const ownKey = (game: string): string => `own/${game}`;

export const turningId = (game: string): string => `turning/${game}`;

/** Those of lost games that have not been passed at once and unaided, the latest first. One that was tried `waits` some days. */
export function openTurnings(otherItems: OtherItems, now: number): { due: Turning[]; waiting: Turning[] } {
  const tries = itemsOfKind(otherItems, 'try');
  const solved = new Set(tries.filter(({ outcome }) => outcome === 'solved').map(({ puzzle }) => puzzle));
  const lastTried = new Map(tries.map(({ puzzle, at }) => [puzzle, at]));
  const open = itemsOfKind(otherItems, 'turning')
    .filter(({ game, point, isLost }) => point && isLost && !solved.has(ownKey(game)))
    .reverse();
  const waits = ({ game }: Turning) =>
    Math.abs(now - (lastTried.get(ownKey(game)) ?? 0)) < DAYS_AWAY * DAY_MS;
  return { due: open.filter((each) => !waits(each)), waiting: open.filter(waits) };
}

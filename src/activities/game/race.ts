import type { Settings } from '../../contract/settings';
import type { Lane, TableView } from '../../contract/table-view';
import { DECK } from '../../engine/card';
import type { Ghost } from '../../record/attempt';
import type { Game } from '../../record/game';
import { cardsHome, homesBy } from '../../record/ghost';
import { clockText } from '../../words/figures';
import { say } from '../../words/say';
import { friendName } from '../../words/table-facts';
import { type Play, positionOf } from './play';

/** A challenge is raced alone, also at a table that a circle has played. */
const ghostsOf = ({ rival, ghosts = [] }: Game): readonly Ghost[] => (rival ? [rival] : ghosts);

function laneOf(name: string, homes: number, time?: number): Lane {
  const share = homes / DECK.length;
  if (homes === DECK.length && time !== undefined) return { name, share, figure: clockText(time) };
  return { name, share, figure: String(homes), unit: say('race-home') };
}

/** The ghosts run by the player's own clock, and so they stop with it. */
export function raceOf(play: Play, { hidesRace }: Settings): Pick<TableView, 'race' | 'insets'> {
  const { game } = play;
  const ghosts = ghostsOf(game);
  if (hidesRace || ghosts.length === 0) return {};
  const race = [
    laneOf(say('rival-you'), cardsHome(positionOf(play)), game.result?.time),
    ...ghosts.map((ghost) => laneOf(friendName(ghost), homesBy(ghost, game.elapsed), ghost.time)),
  ];
  return { race, insets: { kind: 'race', lanes: race.length } };
}

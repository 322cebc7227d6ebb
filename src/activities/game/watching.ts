// Show me: the solver plays its line.

import type { Settings } from '../../contract/settings';
import { isHome } from '../../engine/pile';
import { isFinishable, isWon } from '../../engine/position';
import type { CommonCommand, Context, Outcome } from '../activity';
import { outcome } from '../activity';
import { moveIn } from '../coaching/hint';
import { hintVerdict } from './hint';
import type { GameCommand, Play } from './play';
import { positionOf } from './play';
import { finish, takeTurn } from './turns';

const HOME_MS = 650;
/** Long enough to follow the thread and read why. A card that only goes home needs no reading. */
const MOVE_MS = 1400;

/** The solver stops playing, and the player who asked is still owed an answer. */
export const withHintInstead = (play: Play): Play => ({ ...play, mode: 'playing', hint: 'move' });

/** Whatever the player does on the table only stops the solver. */
export function whileWatching(
  play: Play,
  command: GameCommand | CommonCommand,
  { settings }: Context,
  date: number,
): Outcome<Play> {
  if (command.type === 'beat') return playNext(play, settings, date);
  if (command.type === 'find') return outcome(play);
  return outcome({ ...play, mode: 'playing' }, { type: 'played-on' });
}

/** Plays the move that the thread shows, and shows the next. Only a proved line is played. */
function playNext(play: Play, settings: Settings, date: number): Outcome<Play> {
  const verdict = hintVerdict(play);
  if (!verdict) return outcome(play);
  if (verdict.kind !== 'winnable') return outcome(withHintInstead(play));
  const played = isFinishable(positionOf(play))
    ? finish(play, date)
    : takeTurn(play, verdict.line[0], settings, date);
  const own: Play = isWon(positionOf(played.own)) ? played.own : { ...played.own, mode: 'watching' };
  // The line has been seen, so a new attempt at these cards could be won by mere copying.
  const seen = { type: 'helped', position: play.game.history.start, help: 'hint' } as const;
  return { ...played, own, effects: [...(played.effects ?? []), seen] };
}

export function beatOf(play: Play): number | undefined {
  const verdict = play.mode === 'watching' ? hintVerdict(play) : undefined;
  if (!verdict) return undefined;
  const move = moveIn(verdict);
  return move && isHome(move.to) ? HOME_MS : MOVE_MS;
}

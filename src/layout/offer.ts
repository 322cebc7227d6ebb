import { GUIDED_ORDER } from '../club/guide';
import { isFinishable } from '../engine/position';
import type { Command } from '../play/command';
import { hintVerdict } from '../play/hint';
import { positionOf, type State } from '../play/state';
import { offersRewind } from '../words/advice';

export interface Offer {
  readonly name: 'resume' | 'stop' | 'clear' | 'instead' | 'finish' | 'rewind' | 'guide' | 'show';
  readonly label: string;
  readonly icon: string;
  readonly look: 'boxed' | 'brass';
  readonly command: Command;
  readonly shortcut?: string;
}

const offer = (
  name: Offer['name'],
  label: string,
  icon: string,
  look: Offer['look'],
  command: Command,
  shortcut?: string,
): Offer => ({
  name,
  label,
  icon,
  look,
  command,
  shortcut,
});

/** The one button that stands on the felt: the first of these that applies. */
export function offerOf(state: State): Offer | undefined {
  const { game, held, notice } = state;
  const instead = notice?.type === 'reported' && notice.instead;
  if (state.paused) return offer('resume', 'Resume', 'play', 'brass', { type: 'pause' }, 'P');
  if (state.isWatching) return offer('stop', 'Stop', 'pause', 'boxed', { type: 'release' }, 'Escape');
  if (held && held.by !== 'drag')
    return offer('clear', 'Clear selection', 'x', 'boxed', { type: 'release' }, 'Escape');
  if (instead)
    return offer('instead', `Play ${instead.deal}`, 'play', 'brass', { type: 'order', order: instead });
  if (isFinishable(positionOf(state)))
    return offer('finish', 'Finish', 'sparkles', 'brass', { type: 'finish' }, 'F');
  if (offersRewind(state)) return offer('rewind', 'Rewind', 'rewind', 'brass', { type: 'rewind' }, 'W');
  if (game.isGuided) return offer('guide', 'Leave the guide', 'x', 'boxed', { type: 'leave-guide' });
  if (hintVerdict(state)?.kind === 'winnable')
    return offer('show', 'Show me', 'eye', 'boxed', { type: 'show-me' });
  if (!state.isFirstVisit || game.history.turns.length > 0) return undefined;
  return offer('guide', 'Guided game', 'graduation-cap', 'boxed', { type: 'order', order: GUIDED_ORDER });
}

import type { TableEvent } from '../contract/event';
import { stagger } from '../contract/event';
import { SPEEDS } from '../contract/settings';
import { rankOf } from '../engine/card';
import type { Move } from '../engine/move';
import { isHome } from '../engine/pile';
import { tableOf } from './on-table';
import type { State } from './state';

/** A sound to play, `after` so many seconds. */
export interface Cue {
  readonly name: 'deal' | 'lift' | 'place' | 'refusal' | 'undo' | 'chime' | 'win';
  readonly after: number;
  /** Semitones above or below the recording. */
  readonly pitch?: number;
}

/** A major scale from ace to king, about the recorded note. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21].map((step) => step - 10);
const LANDING = 0.16;

function cuesOfTurn(moves: readonly Move[], isWin: boolean): Cue[] {
  const gap = stagger(moves.length);
  const landings = moves.flatMap(({ card, to }, index): Cue[] => {
    const after = LANDING + index * gap;
    const chime: Cue = { name: 'chime', after, pitch: SCALE[rankOf(card) - 1] };
    if (index === 0) return isHome(to) ? [{ name: 'place', after }, chime] : [{ name: 'place', after }];
    return rankOf(card) === rankOf(moves[index - 1].card) ? [] : [chime];
  });
  return isWin ? [...landings, { name: 'win', after: LANDING * 3 + moves.length * gap }] : landings;
}

function cuesAtNormalSpeed(event: TableEvent, state: State): Cue[] {
  switch (event.type) {
    case 'dealt':
    case 'posed':
    case 'resumed':
    case 'erased':
      return [{ name: 'deal', after: 0.35 }];
    case 'restarted':
    case 'retried':
      return [{ name: 'deal', after: 0 }];
    case 'lifted':
      return [{ name: 'lift', after: 0 }];
    case 'refused':
      return [{ name: 'refusal', after: 0 }];
    case 'undone':
    case 'rewound':
    case 'jumped':
      return [{ name: 'undo', after: 0 }];
    case 'moved':
    case 'redone':
    case 'stepped':
    case 'finished':
      return cuesOfTurn(event.moves, !!tableOf(state).isTriumph);
    default:
      return [];
  }
}

export const cuesOf = (event: TableEvent, state: State): Cue[] =>
  cuesAtNormalSpeed(event, state).map((cue) => ({ ...cue, after: cue.after / SPEEDS[state.settings.speed] }));

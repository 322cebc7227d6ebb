// What the proofs say of a whole game: where it was decided. Each figure is a count that can be checked.
import { isDecided } from '../engine/position';
import type { Analysis, MainLine } from './analysis';

/** Moves are numbered from 1 here, as the player sees them. */
export type Turning =
  | { readonly kind: 'never' | 'unsure' | 'untouched' }
  | { readonly kind: 'fatal'; readonly step: number; readonly wins: number; readonly moves: number }
  /** The step with the smallest share of winning moves. */
  | { readonly kind: 'narrow'; readonly step: number; readonly wins: number; readonly moves: number }
  | { readonly kind: 'safe' };

export function turningOf({ won, lost, safety }: Analysis, { moves }: MainLine): Turning {
  if (lost === 0) return { kind: 'never' };
  if (moves.length === 0) return { kind: 'untouched' };
  const atLast = safety[won];
  if (won < moves.length)
    return lost === won + 1 && atLast?.isSure
      ? { ...atLast, kind: 'fatal', step: won + 1 }
      : { kind: 'unsure' };
  const played = safety
    .slice(0, moves.length)
    .flatMap((each, step) => (each?.isSure ? [{ ...each, step: step + 1 }] : []));
  const [narrowest] = played.sort((a, b) => a.wins / a.moves - b.wins / b.moves);
  if (narrowest && narrowest.wins < narrowest.moves) return { ...narrowest, kind: 'narrow' };
  return { kind: played.length === moves.length ? 'safe' : 'unsure' };
}

/** The move after which no card lay on a lower one. */
export function decidedAt({ positions }: MainLine): number | undefined {
  const step = positions.findIndex(isDecided);
  return step > 0 ? step : undefined;
}

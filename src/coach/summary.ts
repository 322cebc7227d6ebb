// What a complete analysis comes to: where the game was decided, and one habit. Each is a count that can be checked.
import { KING, rankOf } from '../engine/card';
import { choicesOf, freeCells, spaces } from '../engine/choices';
import { isSafeHome } from '../engine/homing';
import { lengthOf, type Move } from '../engine/move';
import { homeOf, isCell, isColumn, isHome } from '../engine/pile';
import { isDecided, isEmpty, type Position } from '../engine/position';
import { type Analysis, costAt, type MainLine } from './analysis';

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

const isOnParent = (position: Position, { to }: Move) => isColumn(to) && !isEmpty(position, to);

export const HABITS = {
  'last-cell': (position: Position, { from, to }: Move) =>
    isCell(to) && !isCell(from) && freeCells(position).length === 1,
  crowding: (position: Position, { from, to }: Move) =>
    isCell(to) && !isCell(from) && position.rules.cells > 3 && freeCells(position).length === 2,
  parking: (position: Position, move: Move) =>
    isCell(move.to) &&
    choicesOf(position).some((other) => other.card === move.card && isOnParent(position, other)),
  'last-space': (position: Position, move: Move) =>
    isColumn(move.to) &&
    spaces(position).join() === String(move.to) &&
    rankOf(move.card) < KING &&
    lengthOf(position, move) === 1,
  rushing: (position: Position, { card, to }: Move) =>
    isHome(to) && !isDecided(position) && !isSafeHome(position, card),
  burying: (position: Position, move: Move) =>
    isOnParent(position, move) &&
    position.piles[move.to].some(
      (card) => card < move.card && rankOf(card) === position.piles[homeOf(card)].length + 1,
    ),
};

export type Habit =
  /** The numbers of the moves of this kind that lengthened the shortest win known, and of the one that lost. */
  | { readonly kind: keyof typeof HABITS; readonly longer: readonly number[]; readonly fatal?: number }
  /** Of the `moves` made while the game could be won, `times` kept to the shortest win known. */
  | { readonly kind: 'direct'; readonly times: number; readonly moves: number };

/** The kind of move that did the most harm, if one did so twice or lost the game. */
export function habitOf({ won, lost, toWin }: Analysis, { positions, moves }: MainLine): Habit | undefined {
  const steps = [...moves.keys()].slice(0, won + 1);
  const isFatal = (step: number) => step === won && lost === won + 1;
  const [worst] = (Object.keys(HABITS) as (keyof typeof HABITS)[])
    .map((kind) => {
      const made = steps.filter((step) => HABITS[kind](positions[step], moves[step]));
      const longer = made.filter((step) => costAt(toWin, step) > 0).map((step) => step + 1);
      return { kind, longer, fatal: made.some(isFatal) ? won + 1 : undefined };
    })
    .filter(({ longer, fatal }) => longer.length > 1 || fatal)
    .sort((a, b) => b.longer.length + (b.fatal ? 2.5 : 0) - a.longer.length - (a.fatal ? 2.5 : 0));
  const times = steps.filter(
    (step) => toWin[step] !== undefined && toWin[step + 1] !== undefined && costAt(toWin, step) <= 0,
  ).length;
  return worst ?? (times > 1 ? { kind: 'direct', times, moves: steps.length } : undefined);
}

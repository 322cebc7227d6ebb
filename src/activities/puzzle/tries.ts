// What a visit to a puzzle puts in the book.

import { puzzleKey } from '../../puzzles/puzzle';
import type { OtherItems, Try } from '../../record/other-items';
import { FORMAT_VERSION } from '../../record/record-schema';
import type { AnyRequest } from '../../tables/request';
import type { Effect, Outcome } from '../activity';
import { standingOf } from './standing';
import type { PuzzleVisit } from './visit';

function storeTry(
  { id, puzzle: { source }, choice, isSolved, isWarmUp }: PuzzleVisit,
  first: Pick<Try, 'outcome' | 'at'>,
): Effect {
  const { rating, themes } = source.kind === 'numbered' ? source : { rating: undefined, themes: [] };
  const item: Try = {
    kind: 'try',
    version: FORMAT_VERSION,
    id,
    ...first,
    puzzle: puzzleKey(source),
    rating,
    themes: [...themes],
    isSolved,
    ...(choice.by === 'day' && choice.date && { day: choice.date }),
    ...(isWarmUp && { isWarmUp }),
  };
  return { type: 'other-items', otherItems: [item] };
}

function outcomeOf(visit: PuzzleVisit): Try['outcome'] | undefined {
  const standing = standingOf(visit);
  if (standing === 'open') return visit.hint ? 'helped' : undefined;
  return standing === 'solved' && visit.usedUndo ? 'undone' : standing;
}

/** The first outcome is kept at once, so that neither Retry nor a reload can change it. */
export function withTryStored(
  result: Outcome<PuzzleVisit>,
  stored: OtherItems,
  date: number,
): Outcome<PuzzleVisit> {
  const visit = result.own;
  const outcome = outcomeOf(visit);
  if (!outcome) {
    // A puzzle that is left half tried has been seen, and is not rated at the next visit.
    const isJustBegun = visit.history.turns.length > 0 && !stored.has(visit.id);
    return isJustBegun
      ? { ...result, effects: [storeTry(visit, visit.first ?? { outcome: 'begun', at: date })] }
      : result;
  }
  const isSolved = visit.isSolved || standingOf(visit) === 'solved';
  if (visit.first && isSolved === visit.isSolved) return result;
  const first = visit.first ?? { outcome, at: date };
  const own = { ...visit, first, isSolved };
  return { ...result, own, effects: [storeTry(own, first)] };
}

/** A puzzle that is passed over for the next of its kind is not offered again. That decides nothing of the visit. */
export function effectsOfLeaving(
  visit: PuzzleVisit,
  request: AnyRequest | undefined,
  date: number,
): Effect[] {
  const isSkipped = request?.use === 'puzzle' && request.choice.by === 'rating' && !visit.first;
  return isSkipped ? [storeTry(visit, { outcome: 'skipped', at: date })] : [];
}

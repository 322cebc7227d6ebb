import { type PuzzleChoice, puzzleKey } from '../puzzles/puzzle';
import { type Try, withOtherItems } from '../record/other-items';
import { FORMAT_VERSION } from '../record/record-schema';
import { type Sitting, sittingOf, withSitting } from './mode';
import { standingOf } from './sitting';
import { type Outcome, outcome, type State } from './state';

// What a sitting at a puzzle puts in the book.

function withTry(state: State, sitting: Sitting): State {
  const {
    id,
    puzzle: { source },
    first,
    isSolved,
  } = sitting;
  if (!first) return state;
  const { rating, themes } = source.kind === 'numbered' ? source : { rating: undefined, themes: [] };
  const attempt: Try = {
    kind: 'try',
    version: FORMAT_VERSION,
    id,
    ...first,
    puzzle: puzzleKey(source),
    rating,
    themes: [...themes],
    isSolved,
  };
  return { ...state, otherItems: withOtherItems(state.otherItems, [attempt]) };
}

function outcomeOf(sitting: Sitting): Try['outcome'] | undefined {
  const standing = standingOf(sitting);
  if (standing === 'open') return sitting.hand.asked ? 'helped' : undefined;
  return standing === 'solved' && sitting.usedUndo ? 'undone' : standing;
}

/** The first outcome is kept at once, so that neither Retry nor a reload can change it. */
export function recorded(state: State, date: number): State {
  const sitting = sittingOf(state);
  const outcome = sitting && outcomeOf(sitting);
  // A puzzle that is left half tried has been seen, and is not rated at the next visit.
  if (sitting && !outcome && sitting.history.turns.length > 0 && !state.otherItems.has(sitting.id))
    return withTry(state, { ...sitting, first: sitting.first ?? { outcome: 'begun', at: date } });
  if (!sitting || !outcome) return state;
  const isSolved = sitting.isSolved || standingOf(sitting) === 'solved';
  if (sitting.first && isSolved === sitting.isSolved) return state;
  const judged = { ...sitting, first: sitting.first ?? { outcome, at: date }, isSolved };
  return withTry(withSitting(state, judged), judged);
}

/** A puzzle that is passed over for the next of its kind is not offered again. That decides nothing of the sitting. */
export function skipped(state: State, { by }: PuzzleChoice, date: number): State {
  const sitting = sittingOf(state);
  if (!sitting || sitting.first || (by !== 'rating' && by !== 'own')) return state;
  return withTry(state, { ...sitting, first: { outcome: 'skipped', at: date } });
}

/** Lays a puzzle over the player's own game, which waits untouched. */
export const pose = (state: State, sitting: Sitting): Outcome =>
  outcome(
    { ...withSitting(state, sitting), sheet: null, request: null, solverFailure: null },
    { type: 'posed' },
  );

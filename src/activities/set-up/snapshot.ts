import * as v from 'valibot';
import { rulesOf } from '../../engine/rules';
import { isAt, type SetUp } from './set-up';

/** The solver's answers are left out, and it gives the same again. */
export function saveSetUp(setUp: SetUp): SetUp {
  if (!isAt(setUp, 'judging')) return setUp;
  const { name, deal, step } = setUp.stage;
  return { ...setUp, stage: { name, deal, step, solverFailure: null } };
}

const SavedSchema = v.custom<SetUp>((value) => value instanceof Object);

export function restoreSetUp(saved: unknown): SetUp {
  const setUp = v.parse(SavedSchema, saved);
  // Equal rules must be one value.
  return { ...setUp, cards: { ...setUp.cards, rules: rulesOf(setUp.cards.rules) } };
}

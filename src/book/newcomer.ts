import type { OtherItems } from '../record/other-items';
import type { Summary } from './book';
import { historiesOf } from './histories';

const WINS_TO_SETTLE_IN = 5;

/** A player with only a few wins here, and no history from elsewhere. */
export const isNewcomer = (results: readonly Summary[], otherItems: OtherItems): boolean =>
  results.filter(({ result }) => result.outcome === 'won').length < WINS_TO_SETTLE_IN &&
  historiesOf(otherItems).length === 0;

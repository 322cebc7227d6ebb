import { BadInput, orBadInput } from '../../src/formats/bad-input';
import { explainFault } from '../../src/words/faults';

/** What the player is told when `read` refuses its input. */
export function complaint(read) {
  const result = orBadInput(read);
  return result instanceof BadInput ? explainFault(result.fault) : undefined;
}

import { suitPath } from '../../art/signs';
import type { Suit } from '../../engine/card';

/** A suit's sign, in the size and colour of the text around it. */
export function SuitSign({ suit }: { suit: Suit }) {
  return (
    <svg width="1em" height="1em" fill="currentColor" viewBox="-600 -600 1200 1200" aria-hidden="true">
      <path d={suitPath(suit)} />
    </svg>
  );
}

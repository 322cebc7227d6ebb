import { suitPath } from '../../art/signs';
import type { Friend } from '../../record/friend-items';
import { friendName } from '../../words/table-facts';
import { Seal, type Wax } from '../kit/seal';

/** Green is the player's own. */
const WAXES: readonly Wax[] = ['red', 'blue', 'plum', 'ochre', 'teal'];
const SPADES = 3;

/** It follows from the friend's oldest key, so a new name keeps it. */
export const waxOf = ({ keys }: Friend): Wax =>
  WAXES[[...keys[0]].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % WAXES.length];

/** Without a `friend`, it is the player's. */
export function FriendSeal({ friend }: { friend?: Friend }) {
  if (!friend)
    return (
      <Seal wax="green">
        <path class="initial" d={suitPath(SPADES)} transform="scale(0.036)" />
      </Seal>
    );
  const [initial] = friendName(friend).toUpperCase();
  return (
    <Seal wax={waxOf(friend)}>
      <text class="initial" y={16}>
        {initial}
      </text>
    </Seal>
  );
}

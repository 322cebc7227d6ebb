import { BadInput, orBadInput } from '../formats/bad-input';
import { audited } from './audit';
import type { Match } from './friend-items';
import { startOf } from './game';
import type { Item } from './items';
import { attemptOf, recordOf } from './record';
import { checkClaim } from './shared-game';

function auditedMatch(match: Match): Match {
  if (!match.theirs) return match;
  const { venue } = match.theirs;
  const game = checkClaim(startOf(venue), match.theirs.game);
  if (!game) throw new BadInput({ kind: 'false-win' });
  return { ...match, theirs: { venue, game } };
}

/** An item from outside as it may be stored, or the fault in a game that does not replay. */
export function checkedItem(item: Item): Item | BadInput {
  if (item.kind === 'game') return orBadInput(() => recordOf(audited(attemptOf(item))));
  return item.kind === 'match' ? orBadInput(() => auditedMatch(item)) : item;
}

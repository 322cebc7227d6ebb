// The items with which a player makes a circle, joins one, or follows one to a new invitation.

import { playerItem, playerKeys } from '../book/matches';
import { membershipsOf } from '../book/memberships';
import type { OtherItem } from '../record/other-items';
import { FORMAT_VERSION } from '../record/record-schema';
import { edited, MEMBERSHIP, type Membership } from '../record/secret-items';
import { freshName } from '../sync/sealing';
import type { OwnBook } from './own-book';
import { freshSigner } from './signed-file';

/** The page's clock and calendar. */
export interface Today {
  readonly now: number;
  readonly today: string;
}

type Entering = Pick<Membership, 'circle' | 'code' | 'name' | 'title'> & {
  /** The circles that this one says it has taken over from. */
  readonly former: readonly string[];
};

/** A member of a former circle leaves that, and shares as many evenings here as there. */
export function itemsToEnter(
  own: OwnBook,
  { former, ...entering }: Entering,
  { now, today }: Today,
): OtherItem[] {
  const old = membershipsOf(own.otherItems).filter(({ circle }) => former.includes(circle));
  const membership: Membership = {
    kind: 'membership',
    version: FORMAT_VERSION,
    id: MEMBERSHIP + freshName(),
    at: now,
    ...entering,
    since: [today, ...old.map(({ since }) => since)].sort()[0],
    hasLeft: false,
    ...(old.length > 0 && { formerly: old[0].circle }),
  };
  return [
    ...(own.signers.length > 0 ? [] : [freshSigner(now)]),
    ...(playerKeys(own.otherItems).length > 0 ? [] : [playerItem(freshName(), now)]),
    membership,
    ...old.map((each) => edited(each, { hasLeft: true }, now)),
  ];
}

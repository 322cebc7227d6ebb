import { itemsOfKind, type OtherItems } from '../record/other-items';
import type { Membership } from '../record/secret-items';

/**
 * The memberships that have not ended, the last changed last. Two books that each joined a circle before they were
 * linked have two of it.
 */
export const membershipsOf = (otherItems: OtherItems, circle?: string): Membership[] =>
  itemsOfKind(otherItems, 'membership').filter(
    (each) => !each.hasLeft && each.circle === (circle ?? each.circle),
  );

// What the page is told of the circles.

import { membershipsOf } from '../book/memberships';
import type { Circle, CirclesView } from '../contract/circles';
import { daysAfter } from '../formats/date';
import type { OtherItem } from '../record/other-items';
import { edited, type Membership } from '../record/secret-items';
import { TRIES } from '../sync/passed-over';
import type { Today } from './circle-exchange';
import { incomingMail } from './incoming-mail';
import type { OwnBook } from './own-book';
import { ghostsOn, postersOf, titleOf } from './roll';
import { personWith, sinceOf, type Verified } from './verified';

export interface Survey {
  /** Of every circle that has yet to be synced, also of one that is being left. */
  readonly standings: readonly Circle['standing'][];
  /** Absent where the page has this edition. */
  readonly view?: CirclesView;
  /** For the page to add to the book. */
  readonly items: readonly OtherItem[];
}

export interface Surveyed extends Pick<Circle, 'id' | 'standing'> {
  readonly verified: Verified;
}

/** Nothing, for a circle that the player has left. */
function shownOf(own: OwnBook, { id, standing, verified }: Surveyed) {
  const running = membershipsOf(own.otherItems, id);
  if (running.length === 0) return [];
  const posters = postersOf(verified, own.signingKeys);
  const circle: Circle = {
    id,
    code: running[0].code,
    title: titleOf(verified),
    standing,
    members: posters.map(({ member }) => member),
    since: [sinceOf({ running }), verified.keptFrom].sort()[1],
    seenAt: verified.seenAt,
    passedOver: Object.values(verified.files).filter(({ failures = 0 }) => failures >= TRIES).length,
  };
  return { circle, posters };
}

/** The memberships that another of the player's devices has ended, where the circle tells of it first. */
function leftElsewhere(own: OwnBook, { id, verified }: Surveyed): Membership[] {
  const ended = personWith(verified, own.signingKeys)?.terms.filter(({ hasLeft }) => hasLeft) ?? [];
  return membershipsOf(own.otherItems, id)
    .filter((membership) => ended.some(({ term }) => term === membership.id))
    .map((membership) => edited(membership, { hasLeft: true }, 0));
}

export async function surveyOf(
  own: OwnBook,
  circles: readonly Surveyed[],
  edition: string,
  { now, today }: Today,
): Promise<Survey> {
  const shown = circles.flatMap((each) => shownOf(own, each));
  const posters = shown.flatMap((each) => each.posters);
  const ghosts = [daysAfter(today, -1), today, daysAfter(today, 1)]
    .map((date) => [date, ghostsOn(posters, date)] as const)
    .filter(([, { length }]) => length > 0);
  return {
    standings: circles.map(({ standing }) => standing),
    view: { edition, list: shown.map(({ circle }) => circle), ghosts: Object.fromEntries(ghosts) },
    items: [
      ...(await incomingMail(own, posters, now)),
      ...circles.flatMap((each) => leftElsewhere(own, each)),
    ],
  };
}

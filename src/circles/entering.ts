// How a player makes a circle, joins one, or follows one to a new invitation.

import { playerItem, playerKeys } from '../book/matches';
import { membershipsOf } from '../book/memberships';
import { MOST_MEMBERS } from '../book/standings';
import type { CircleRefusal, Joining } from '../contract/circles';
import { CLOSING_FILE } from '../formats/relay-protocol';
import type { OtherItem } from '../record/other-items';
import { FORMAT_VERSION } from '../record/record-schema';
import { plainName } from '../record/rival';
import { edited, MEMBERSHIP, type Membership } from '../record/secret-items';
import { freshCode, freshName } from '../sync/sealing';
import type { CircleExchange, Today } from './circle-exchange';
import type { OwnBook } from './own-book';
import { titleOf } from './roll';
import { freshSigner } from './signed-file';
import { personsOf } from './verified';

/** The circle's id, and what the page is to add to the book. */
export interface Entrance {
  readonly id: string;
  readonly items: readonly OtherItem[];
}

export interface Door {
  readonly own: OwnBook;
  readonly moment: Today;
  readonly exchangeFor: (code: string) => CircleExchange;
}

/** Any member can claim that a circle takes over from another, so that is believed only of one that is closed. */
async function closedAmong(ids: readonly string[], { own, exchangeFor }: Door): Promise<Membership[]> {
  const closed: Membership[] = [];
  for (const membership of membershipsOf(own.otherItems).filter(({ circle }) => ids.includes(circle))) {
    const { box } = exchangeFor(membership.code);
    // A marker that does not open also stops all writing, and a new invitation is its one cure.
    if ((await box.list()).includes(CLOSING_FILE)) closed.push(membership);
  }
  return closed;
}

/**
 * The box is read first, so that a circle that is full or closed is never entered. A member of its `former` self
 * leaves that, and shares as many evenings here as there.
 */
export async function enter(
  joining: Joining,
  door: Door,
  former?: string,
): Promise<Entrance | CircleRefusal> {
  const { code = freshCode('circle'), name, title } = joining;
  const { own, moment } = door;
  const { now, today } = moment;
  const exchange = door.exchangeFor(code);
  const { id } = exchange.box;
  if (membershipsOf(own.otherItems, id).length > 0) return { id, items: [] };
  await exchange.read(own.signingKeys, moment);
  const verified = await exchange.verified();
  const members = personsOf(verified).filter(({ running }) => running.length > 0);
  if (verified.isClosed) return 'invitation-closed';
  if (members.length >= MOST_MEMBERS) return 'circle-full';
  const claimed = members.flatMap(({ running }) => running.flatMap(({ formerly }) => formerly ?? []));
  const old = former ? membershipsOf(own.otherItems, former) : await closedAmong(claimed, door);
  const membership: Membership = {
    kind: 'membership',
    version: FORMAT_VERSION,
    id: MEMBERSHIP + freshName(),
    at: now,
    circle: id,
    code,
    name: plainName(name),
    title: title ? { text: plainName(title), at: now } : titleOf(verified),
    since: [today, ...old.map(({ since }) => since)].sort()[0],
    hasLeft: false,
    ...(old.length > 0 && { formerly: old[0].circle }),
  };
  const items = [
    ...(own.signers.length > 0 ? [] : [freshSigner(now)]),
    ...(playerKeys(own.otherItems).length > 0 ? [] : [playerItem(freshName(), now)]),
    membership,
    ...old.map((each) => edited(each, { hasLeft: true }, now)),
  ];
  return { id, items };
}

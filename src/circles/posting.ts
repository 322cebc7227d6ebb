// Turns what the book has for each circle into the player's own posts, among those that are verified.

import type { Summary } from '../book/book';
import type { Membership } from '../record/secret-items';
import type { CircleStore } from './circle-store';
import { outgoingMail } from './outgoing-mail';
import type { OwnBook } from './own-book';
import type { Post } from './posts';
import { postersOf } from './roll';
import { onDate, personWith, sinceOf, withFiles } from './verified';

/** Mail to a member of several of the player's circles goes through the first alone. */
export async function postOwn(
  own: OwnBook,
  store: CircleStore,
  circles: ReadonlyMap<string, readonly Membership[]>,
  today: string,
): Promise<void> {
  const keys = own.signingKeys;
  // A device may get a membership before the key that goes with it.
  if (keys.length === 0) return;
  const reached = new Set<string>();
  for (const [id, memberships] of [...circles].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const add = (posts: readonly Post[]) =>
      store.change(id, (verified) => withFiles(onDate(verified, today), [{ keys, posts }]));
    const verified = await add(memberships.flatMap((each) => own.memberPost(each)));
    const person = personWith(verified, keys);
    if (!person?.running.length || verified.isClosed) continue;
    const posters = postersOf(verified, keys);
    const posted = posters.find(({ member }) => member.isYou)?.posts ?? [];
    const isShared = (date: string, first: Summary) =>
      posted.some(
        (post) =>
          post.kind === 'result' &&
          post.date === date &&
          post.startedAt === first.date &&
          post.game.outcome === first.result.outcome,
      );
    const since = [sinceOf(person), verified.keptFrom].sort()[1];
    const unreached = posters.filter(({ member }) => !reached.has(member.signingKeys[0]));
    for (const { member } of unreached) reached.add(member.signingKeys[0]);
    await add([
      ...(await own.resultPosts(since, isShared)),
      ...(await outgoingMail(own, { posters: unreached, posted, since, today })),
    ]);
  }
}

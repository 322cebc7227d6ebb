// The little of the player's book that circles are about, and the posts that follow from it.

import type { Book, Summary } from '../book/book';
import { firstAttempts } from '../book/evenings';
import { playerKeys } from '../book/matches';
import type { Attempt } from '../record/attempt';
import { itemsOfKind, type OtherItems, withOtherItems } from '../record/other-items';
import { attemptOf } from '../record/record';
import type { Membership, Signer } from '../record/secret-items';
import { shareGame } from '../record/shared-game';
import type { ItemStore } from '../storage/item-store';
import { recordById } from '../storage/item-store';
import { checkPost, MOST_KEYS, type Post } from './posts';
import { NO_TITLE } from './roll';

export class OwnBook {
  readonly signers: readonly Signer[];
  readonly signingKeys: readonly string[];

  private constructor(
    private readonly store: ItemStore,
    readonly otherItems: OtherItems,
    private book?: Promise<Book>,
  ) {
    this.signers = itemsOfKind(otherItems, 'signer').slice(0, MOST_KEYS);
    this.signingKeys = this.signers.map(({ key }) => key);
  }

  static async read(store: ItemStore): Promise<OwnBook> {
    return new OwnBook(store, withOtherItems(new Map(), await store.otherItems()));
  }

  /** A large book takes a moment, so its games are read only when a post is wanted of them. */
  games(): Promise<Book> {
    this.book ??= this.store.book();
    return this.book;
  }

  async attempt({ id }: Pick<Summary, 'id'>): Promise<Attempt | undefined> {
    const record = await recordById(this.store, id);
    return record && attemptOf(record);
  }

  /** By circle, also those that have ended. */
  memberships(): Map<string, Membership[]> {
    const byCircle = new Map<string, Membership[]>();
    for (const each of itemsOfKind(this.otherItems, 'membership'))
      byCircle.set(each.circle, [...(byCircle.get(each.circle) ?? []), each]);
    return byCircle;
  }

  /** One that has ended says nothing but that. */
  memberPost({ id, at, name, title, since, hasLeft, formerly }: Membership): Post[] {
    const told = hasLeft
      ? { name: '', title: NO_TITLE, playerKeys: [] }
      : { name, title, formerly, playerKeys: playerKeys(this.otherItems).slice(0, MOST_KEYS / 2) };
    return sound({ kind: 'member', term: id, at, since, hasLeft, ...told });
  }

  /** The first attempts at the evenings from `since` on, unless `isShared` says that the circle has one already. */
  async resultPosts(since: string, isShared: (date: string, first: Summary) => boolean): Promise<Post[]> {
    const posts: Post[] = [];
    for (const [date, first] of firstAttempts(await this.games())) {
      const attempt = date >= since && !isShared(date, first) && (await this.attempt(first));
      if (attempt)
        posts.push(...sound({ kind: 'result', date, startedAt: first.date, game: shareGame(attempt) }));
    }
    return posts;
  }
}

/** A reader would pass over a whole file for one post that fails its check. */
export const sound = (value: unknown): Post[] => [checkPost(value) ?? []].flat();

// All that a page can ask about circles. It runs in a worker, since every file is verified and every game replayed.

import { membershipsOf } from '../book/memberships';
import { MOST_MEMBERS } from '../book/standings';
import type { Circle, CircleRefusal, CirclesView, Joining } from '../contract/circles';
import { daysAfter } from '../formats/date';
import type { OtherItem } from '../record/other-items';
import { plainName } from '../record/rival';
import { edited, type Membership } from '../record/secret-items';
import type { SharedGame } from '../record/shared-schema';
import type { Database } from '../storage/database';
import { DatabaseStore } from '../storage/database-store';
import { Box, type RelayAddress, troubleBehind } from '../sync/box';
import { TRIES } from '../sync/passed-over';
import { freshCode } from '../sync/sealing';
import { CircleExchange } from './circle-exchange';
import { CircleStore, type Kept } from './circle-store';
import { itemsToEnter, type Today } from './entering';
import { incomingMail } from './mail';
import { OwnBook } from './own-book';
import { postOwn } from './posting';
import { gameOn, ghostsOn, postersOf, titleOf } from './roll';
import { onDate, personsOf, personWith, sinceOf } from './verified';

/** What the page is to add to the book. */
export interface Entrance {
  readonly id: string;
  readonly items: readonly OtherItem[];
}

export interface Survey {
  /** Of every circle that has yet to be synced, also of one that is being left. */
  readonly standings: readonly Circle['standing'][];
  /** Absent where the page has this edition. */
  readonly view?: CirclesView;
  readonly items: readonly OtherItem[];
}

/** Each method but `gameOf` must have ended before the next begins. One that rejects has found the store failing. */
export class CircleKeeper {
  private readonly store: CircleStore;
  private readonly exchanges = new Map<string, CircleExchange>();
  private readonly standings = new Map<string, Circle['standing']>();
  private own?: OwnBook;
  /** How often the book has been read. */
  private openings = 0;
  /** The memberships of each circle that is still to be dealt with. */
  private circles = new Map<string, Membership[]>();

  constructor(
    private readonly database: Database,
    private readonly relay: RelayAddress,
  ) {
    this.store = new CircleStore(database);
  }

  /** Reads the player's memberships and keys afresh. A circle that was erased from the book is let go. */
  async open(): Promise<void> {
    this.own = await OwnBook.read(new DatabaseStore(this.database));
    this.openings++;
    const all = this.own.memberships();
    const stored = await this.store.ids();
    for (const id of stored) if (!all.has(id)) await this.store.drop(id);
    const isLive = ([id, terms]: [string, Membership[]]) =>
      stored.includes(id) || terms.some(({ hasLeft }) => !hasLeft);
    this.circles = new Map([...all].filter(isLive));
  }

  /** Adds what the book has for each circle to what is verified of it, with no call to the relay. */
  async post({ today }: Today): Promise<void> {
    if (this.own) await postOwn(this.own, this.store, this.circles, today);
  }

  /** One round with each circle's box. Says whether anything was put. */
  async sync(moment: Today): Promise<boolean> {
    let hasSent = false;
    for (const [id, [{ code }]] of this.circles) {
      try {
        hasSent = (await this.round(this.exchangeFor(code), moment)) || hasSent;
      } catch (error) {
        this.standings.set(id, troubleBehind(error));
      }
    }
    return hasSent;
  }

  async survey({ now, today }: Today, knownEdition?: string): Promise<Survey> {
    const { own } = this;
    const kept = await Promise.all(
      [...this.circles.keys()].map(async (id) => ({ id, ...(await this.store.read(id)) })),
    );
    const standings = kept.map(({ id, verified }) => {
      const isDone = verified.isClosed && !!own && membershipsOf(own.otherItems, id).length > 0;
      return isDone ? 'closed' : (this.standings.get(id) ?? 'working');
    });
    const edition = JSON.stringify([this.openings, today, standings, kept.map((each) => each.edition)]);
    if (!own || edition === knownEdition) return { standings, items: [] };
    const shown = kept.flatMap((each, index) => this.shownOf(own, each, standings[index]));
    const posters = shown.flatMap((each) => each.posters);
    const ghosts = [-1, 0, 1]
      .map((days) => daysAfter(today, days))
      .map((date) => [date, ghostsOn(posters, date)] as const);
    return {
      standings,
      view: {
        edition,
        list: shown.map(({ circle }) => circle),
        ghosts: Object.fromEntries(ghosts.filter(([, { length }]) => length > 0)),
      },
      items: [
        ...(await incomingMail(own, posters, now)),
        ...kept.flatMap((each) => leftElsewhere(own, each)),
      ],
    };
  }

  /** The box is read first, so that a circle that is full or closed is never entered. */
  async join(
    { code = freshCode('circle'), name, title = '' }: Joining,
    moment: Today,
    former?: string,
  ): Promise<Entrance | CircleRefusal> {
    try {
      const own = await OwnBook.read(new DatabaseStore(this.database));
      const exchange = this.exchangeFor(code);
      const { id } = exchange.box;
      if (membershipsOf(own.otherItems, id).length > 0) return { id, items: [] };
      await this.store.change(id, (verified) => onDate(verified, moment.today));
      const verified = await exchange.read(own.signingKeys, moment.now);
      const terms = personsOf(verified).map(({ running }) => running);
      if (verified.isClosed) return 'invitation-closed';
      if (terms.filter(({ length }) => length > 0).length >= MOST_MEMBERS) return 'circle-full';
      const entering = {
        circle: id,
        code,
        name: plainName(name),
        title: title ? { text: plainName(title), at: moment.now } : titleOf(verified),
        former: former ? [former] : terms.flat().flatMap(({ formerly }) => formerly ?? []),
      };
      return { id, items: itemsToEnter(own, entering, moment) };
    } catch (error) {
      return troubleBehind(error);
    }
  }

  async renew(id: string, moment: Today): Promise<Entrance | CircleRefusal> {
    try {
      const membership = this.own && membershipsOf(this.own.otherItems, id).at(-1);
      if (!membership) return 'invitation-closed';
      const { verified } = await this.store.read(id);
      await this.exchangeFor(membership.code).box.close();
      return await this.join({ name: membership.name, title: titleOf(verified).text }, moment, id);
    } catch (error) {
      return troubleBehind(error);
    }
  }

  async see(id: string, { now }: Today): Promise<void> {
    if (this.circles.has(id)) await this.store.change(id, (verified) => ({ ...verified, seenAt: now }));
  }

  async gameOf(id: string, member: string, date: string): Promise<SharedGame | undefined> {
    const posters = postersOf((await this.store.read(id)).verified, this.own?.signingKeys ?? []);
    const poster = posters.find((each) => each.member.signingKeys.includes(member));
    return poster && gameOn(poster, date);
  }

  private async round(exchange: CircleExchange, { now, today }: Today): Promise<boolean> {
    const { id } = exchange.box;
    const { own } = this;
    if (!own) return false;
    const isMember = membershipsOf(own.otherItems, id).length > 0;
    if (isMember && (await this.store.read(id)).verified.isClosed) return false;
    const hasSent = await exchange.write(await exchange.read(own.signingKeys, now), own.signers, today, now);
    this.standings.set(id, 'synced');
    if (isMember) return hasSent;
    await this.store.drop(id);
    this.circles.delete(id);
    this.standings.delete(id);
    return hasSent;
  }

  private shownOf(own: OwnBook, { id, verified }: Kept & { id: string }, standing: Circle['standing']) {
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

  private exchangeFor(code: string): CircleExchange {
    const exchange =
      this.exchanges.get(code) ?? new CircleExchange(this.store, new Box(this.relay, 'circle', code));
    this.exchanges.set(code, exchange);
    return exchange;
  }
}

/** The memberships that another of the player's devices has ended, where the circle tells of it first. */
function leftElsewhere(own: OwnBook, { id, verified }: Kept & { id: string }): Membership[] {
  const ended = personWith(verified, own.signingKeys)?.terms.filter(({ hasLeft }) => hasLeft) ?? [];
  return membershipsOf(own.otherItems, id)
    .filter((membership) => ended.some(({ term }) => term === membership.id))
    .map((membership) => edited(membership, { hasLeft: true }, 0));
}

// All that a page can ask about circles. It runs in a worker, since every file is verified and every game replayed.

import { membershipsOf } from '../book/memberships';
import type { Circle, CircleRefusal, Joining } from '../contract/circles';
import type { Membership } from '../record/secret-items';
import type { SharedGame } from '../record/shared-schema';
import type { Database } from '../storage/database';
import { DatabaseStore } from '../storage/database-store';
import { Box, type RelayAddress, troubleBehind } from '../sync/box';
import { CircleExchange, type Today } from './circle-exchange';
import { CircleStore } from './circle-store';
import { type Entrance, enter } from './entering';
import { OwnBook } from './own-book';
import { postOwn } from './posting';
import { gameOn, postersOf, titleOf } from './roll';
import { type Survey, surveyOf } from './survey';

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
    this.circles = new Map([...all].filter(([id]) => stored.includes(id) || this.isMemberOf(id)));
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

  async survey(moment: Today, knownEdition?: string): Promise<Survey> {
    const surveyed = async (id: string) => {
      const { verified, edition } = await this.store.read(id);
      const isClosed = verified.isClosed && this.isMemberOf(id);
      return { id, verified, edition, standing: isClosed ? 'closed' : (this.standings.get(id) ?? 'working') };
    };
    const circles = await Promise.all([...this.circles.keys()].map(surveyed));
    const standings = circles.map(({ standing }) => standing);
    const edition = JSON.stringify([
      this.openings,
      moment.today,
      standings,
      circles.map((each) => each.edition),
    ]);
    if (!this.own || edition === knownEdition) return { standings, items: [] };
    return surveyOf(this.own, circles, edition, moment);
  }

  join(joining: Joining, moment: Today): Promise<Entrance | CircleRefusal> {
    return this.enter(joining, moment).catch(troubleBehind);
  }

  renew(id: string, moment: Today): Promise<Entrance | CircleRefusal> {
    const work = async () => {
      const membership = this.own && membershipsOf(this.own.otherItems, id).at(-1);
      if (!membership) return 'invitation-closed';
      const exchange = this.exchangeFor(membership.code);
      await exchange.box.close();
      return this.enter(
        { name: membership.name, title: titleOf(await exchange.verified()).text },
        moment,
        id,
      );
    };
    return work().catch(troubleBehind);
  }

  async see(id: string, { now }: Today): Promise<void> {
    if (this.circles.has(id)) await this.store.change(id, (verified) => ({ ...verified, seenAt: now }));
  }

  async gameOf(id: string, member: string, date: string): Promise<SharedGame | undefined> {
    const posters = postersOf((await this.store.read(id)).verified, this.own?.signingKeys ?? []);
    const poster = posters.find((each) => each.member.signingKeys.includes(member));
    return poster && gameOn(poster, date);
  }

  private async enter(joining: Joining, moment: Today, former?: string): Promise<Entrance | CircleRefusal> {
    const own = await OwnBook.read(new DatabaseStore(this.database));
    return enter(joining, { own, moment, exchangeFor: (code) => this.exchangeFor(code) }, former);
  }

  private async round(exchange: CircleExchange, moment: Today): Promise<boolean> {
    const { id } = exchange.box;
    if (!this.own || (this.isMemberOf(id) && (await exchange.verified()).isClosed)) return false;
    // A member or a challenge that has just come may be owed some mail.
    if (await exchange.read(this.own.signingKeys, moment)) await this.post(moment);
    const hasSent = await exchange.write(this.own.signers, moment);
    this.standings.set(id, 'synced');
    if (this.isMemberOf(id)) return hasSent;
    await this.store.drop(id);
    this.circles.delete(id);
    this.standings.delete(id);
    return hasSent;
  }

  private isMemberOf(id: string): boolean {
    return !!this.own && membershipsOf(this.own.otherItems, id).length > 0;
  }

  private exchangeFor(code: string): CircleExchange {
    const exchange =
      this.exchanges.get(code) ?? new CircleExchange(this.store, new Box(this.relay, 'circle', code));
    this.exchanges.set(code, exchange);
    return exchange;
  }
}

import { membershipsOf } from '../../src/book/memberships';
import { eveningStandings, monthStandings } from '../../src/book/standings';
import { CircleKeeper } from '../../src/circles/circle-keeper';
import { DAY_MS, localDate, monthOf } from '../../src/formats/date';
import { Circling } from '../../src/platform/circles/circling';
import { Database } from '../../src/storage/database';
import { asFriend } from './friends';
import { LinkedBrowser } from './linked-browser';
import { writerTo } from './posts';
import { UnreliableRelay } from './unreliable-relay';

const HOUR_MS = DAY_MS / 24;

/** People with a relay and a calendar in common. It begins at noon on 28 January 2026. */
export class Town {
  relay = new UnreliableRelay();
  now = new Date(2026, 0, 28, 12).getTime();

  passHours(hours) {
    this.now += hours * HOUR_MS;
  }

  /** A device on the real code for circles, whose calendar is so many `hours` ahead. A test runs each round. */
  person(name, hours = 0) {
    return this.visit(new LinkedBrowser(this.relay), name, hours);
  }

  async visit(browser, name, hours, session) {
    const tab = asFriend(await browser.open(session), name);
    const now = () => this.now + hours * HOUR_MS;
    const today = () => localDate(new Date(now()));
    const circling = new Circling(
      tab,
      tab.autosave,
      new CircleKeeper(new Database(browser.name), tab.address),
      now,
    );
    const circles = () => tab.state().circles.view?.list ?? [];
    const member = {
      ...tab,
      browser,
      circling,
      today,
      circles,
      circle: () => circles()[0],
      memberships: () => membershipsOf(tab.state().otherItems),
      mark: () => tab.description().sync,
      /** Rounds, until one has sent what the last brought. */
      async meet() {
        await circling.round();
        if (tab.state().circles.mark === 'working') await circling.round();
      },
      join: (code, title) => circling.join({ code, name, title }),
      evening: (date = today()) => tab.open(`#mode=evening&date=${date}`),
      async winEvening(seconds, date = today()) {
        await member.evening(date);
        return tab.win(seconds);
      },
      /** Such as `1 Ann 60`, `Bob lost` and `Cy`. */
      tonight: (date = today()) =>
        eveningStandings(member.circle().members, date)
          .map(({ member: { name: who }, rank, result }) =>
            [rank, who, result && (rank ? result.time / 1000 : result.outcome)].filter(Boolean).join(' '),
          )
          .sort(),
      month: (month = monthOf(today())) =>
        monthStandings(member.circle().members, month, '9999').map(
          (row) => `${row.member.name} ${row.won}/${row.played}`,
        ),
      fellow: (who) => member.circle().members.find((each) => each.name === who),
      newTab: () => this.visit(browser, name, hours),
      reload: () => {
        tab.close();
        return this.visit(browser, name, hours, tab.session);
      },
    };
    await member.meet();
    return member;
  }

  /** The first makes a circle, and the others join it. */
  async circleOf(...people) {
    const [first, ...others] = await Promise.all(
      people.map((each) => (typeof each === 'string' ? this.person(each) : each)),
    );
    await first.join(undefined, 'Family');
    for (const other of others) await other.join(first.circle().code);
    await meetAll(first, ...others);
    return [first, ...others];
  }

  meddler({ code }) {
    return writerTo({ base: 'http://127.0.0.1/', fetch: this.relay.fetch }, code);
  }
}

export async function meetAll(...members) {
  for (const member of [...members, ...members]) await member.meet();
}

// One tab's part in its circles: it runs the rounds, shows what they bring, and carries out what the player asks.

import type { Bus } from '../../app/bus';
import type { State } from '../../app/state';
import { membershipsOf } from '../../book/memberships';
import type { CircleKeeper } from '../../circles/circle-keeper';
import type { Entrance } from '../../circles/entering';
import type { Circle, CircleActions, CircleRefusal, Entered, Joining } from '../../contract/circles';
import { type SyncMark, TROUBLES, type Trouble, worstMark } from '../../contract/sync';
import { localDate } from '../../formats/date';
import type { OtherItem } from '../../record/other-items';
import { edited } from '../../record/secret-items';
import type { SharedGame } from '../../record/shared-schema';
import type { Autosave } from '../../storage/autosave';
import { Queue } from '../../storage/queue';

/** The CircleKeeper, wherever it runs. */
export type KeeperCalls = Pick<CircleKeeper, keyof CircleKeeper>;

/** A closed circle waits for nothing from this device. */
function markOf(standing: Circle['standing']): SyncMark {
  if (standing === 'closed') return 'synced';
  return standing === 'working' || standing === 'synced' ? standing : 'failed';
}

/** A game has ended, or an item has changed. A move is nothing to a circle. */
const hasNews = (before: State, state: State): boolean =>
  state.book !== before.book ||
  state.otherItems !== before.otherItems ||
  (!!state.play.game.result && state.play.game.result !== before.play.game.result) ||
  (state.justEnded !== before.justEnded && state.justEnded.some(({ result }) => result));

export class Circling implements CircleActions {
  /** Called when there may be something to send. */
  onDue?: () => void;
  /** Why the last round failed, if it did. */
  trouble?: Trouble;
  private readonly queue = new Queue();
  /** Counts changes to the book, and says which of them and which date the last round went by. */
  private changes = 0;
  private posted?: string;
  /** Counts erasures, so that what was read before one is dropped. */
  private era = 0;

  constructor(
    private readonly bus: Bus,
    private readonly autosave: Autosave,
    private readonly keeper: KeeperCalls,
    private readonly now: () => number,
  ) {
    let before = bus.state();
    bus.subscribe((state, events) => {
      if (events.some(({ type }) => type === 'erased')) this.era++;
      if (hasNews(before, state)) this.noteChange();
      before = state;
    });
  }

  /** The book has changed, here or in another tab. */
  noteChange(): void {
    const { circles } = this.bus.state();
    this.changes++;
    if (circles.mark === 'synced')
      this.bus.dispatch({ type: 'circles', circles: { ...circles, mark: 'working' } });
    this.onDue?.();
  }

  round(): Promise<{ hasSent: boolean }> {
    return this.queue.add(() => this.runRound());
  }

  join(joining: Joining): Promise<Entered> {
    return this.enter(() => this.keeper.join(joining, this.today()));
  }

  renew(id: string): Promise<Entered> {
    return this.enter(() => this.keeper.renew(id, this.today()));
  }

  async leave(id?: string): Promise<Trouble | undefined> {
    await this.autosave.otherItems.read();
    const memberships = membershipsOf(this.bus.state().otherItems, id);
    this.keep(memberships.map((each) => edited(each, { hasLeft: true }, this.now())));
    await this.round();
    return this.trouble;
  }

  see(id: string): Promise<void> {
    const work = () => this.keeper.see(id, this.today()).then(() => this.show(this.era));
    return this.queue.add(work).catch(() => undefined);
  }

  gameOf(id: string, member: string, date: string): Promise<SharedGame | undefined> {
    return this.keeper.gameOf(id, member, date).catch(() => undefined);
  }

  private enter(work: () => Promise<Entrance | CircleRefusal>): Promise<Entered> {
    return this.queue.add(async () => {
      await this.autosave.store.flush();
      const entrance = await work();
      if (typeof entrance === 'string') return { refusal: entrance };
      this.keep(entrance.items);
      await this.runRound();
      return this.bus.state().storage === 'working' ? { id: entrance.id } : { refusal: 'no-storage' };
    });
  }

  private async runRound(): Promise<{ hasSent: boolean }> {
    const { era } = this;
    try {
      await this.post(era);
      const hasSent = await this.keeper.sync(this.today());
      await this.show(era);
      return { hasSent };
    } catch {
      this.trouble = 'no-storage';
      this.bus.dispatch({ type: 'circles', circles: { ...this.bus.state().circles, mark: 'failed' } });
      return { hasSent: false };
    }
  }

  /** What this device has is shown before the relay is asked, and what it had before the book is read. */
  private async post(era: number): Promise<void> {
    const due = this.due();
    if (due === this.posted) return;
    await this.autosave.store.flushed();
    await this.keeper.open();
    if (!this.bus.state().circles.view) await this.show(era);
    await this.keeper.post(this.today());
    await this.show(era);
    this.posted = due;
  }

  private async show(era: number): Promise<void> {
    const { circles: before } = this.bus.state();
    const {
      standings,
      view = before.view,
      items,
    } = await this.keeper.survey(this.today(), before.view?.edition);
    if (era !== this.era) return;
    this.keep(items);
    this.trouble = TROUBLES.find((trouble) => standings.includes(trouble));
    const isBehind = standings.length > 0 && this.due() !== this.posted;
    const mark = worstMark([...standings.map(markOf), isBehind ? 'working' : undefined]);
    const shown = this.bus.state().circles;
    // Most rounds find nothing new, and should cost the table nothing.
    if (mark !== shown.mark || view !== shown.view)
      this.bus.dispatch({ type: 'circles', circles: { mark, view } });
  }

  private keep(otherItems: readonly OtherItem[]): void {
    if (otherItems.length > 0) this.bus.dispatch({ type: 'other-items', otherItems });
  }

  private due(): string {
    return `${this.changes}/${this.today().today}`;
  }

  private today() {
    const now = this.now();
    return { now, today: localDate(new Date(now)) };
  }
}

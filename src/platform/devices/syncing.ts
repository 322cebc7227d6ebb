// One tab's part in syncing: it runs the rounds, shows how they went, and carries out what the player asks.

import type { Bus } from '../../app/bus';
import { unrecordedSettings } from '../../app/setting-items';
import {
  type DeviceActions,
  type DeviceForm,
  isKeepingUp,
  isLinked,
  type Sync,
  TROUBLES,
  type Trouble,
} from '../../contract/sync';
import type { Arrival } from '../../storage/arrival';
import type { Autosave } from '../../storage/autosave';
import { Queue } from '../../storage/queue';
import type { TabNews } from '../../storage/tab-news';
import type { Presence } from '../../sync/exchange';
import type { Outcome, Syncer } from '../../sync/syncer';

/** The Syncer, wherever it runs. */
export type SyncerCalls = Pick<Syncer, keyof Syncer>;

const troubleIn = ({ standing }: Sync): Trouble | undefined => TROUBLES.find((each) => each === standing);

class NotErased extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}

export class Syncing implements DeviceActions {
  /** Called when there is something to send, or the link has changed. */
  onDue?: () => void;
  private readonly queue = new Queue();
  /** Counts changes to the store, since a round that began before one has not sent it. */
  private changes = 0;
  /** Counts erasures, so that what arrived before one is dropped. */
  private era = 0;

  constructor(
    private readonly bus: Bus,
    private readonly autosave: Autosave,
    private readonly news: TabNews,
    private readonly syncer: SyncerCalls,
    private readonly form: DeviceForm,
  ) {
    autosave.store.onChange = () => this.noteChange();
    bus.subscribe((_, events) => {
      if (!events.some(({ type }) => type === 'erased')) return;
      this.era++;
      this.noteChange();
    });
  }

  /** The store has changed, here or in another tab. */
  noteChange(): void {
    const { sync } = this.bus.state();
    this.changes++;
    if (sync.standing === 'synced') this.show({ ...sync, standing: 'working' });
    // A device that is failing keeps to its polls, however fast the player moves.
    if (isKeepingUp(sync)) this.onDue?.();
  }

  round(): Promise<Outcome> {
    return this.queue.add(() => this.runRound());
  }

  /** Shows the link as the store has it now, which another tab may have changed. */
  async refresh(): Promise<void> {
    this.changes++;
    this.show(await this.syncer.describe('working'));
    this.onDue?.();
  }

  link(code?: string): Promise<Trouble | 'closed' | undefined> {
    return this.queue.add(() => this.startLink(code));
  }

  /** It does not wait its turn, since a round may be long, or be waiting for a relay that does not answer. */
  async unlink(): Promise<Trouble | undefined> {
    return this.told(await this.syncer.unlink(this.presence()));
  }

  changeCode(): Promise<Trouble | 'closed' | undefined> {
    return this.queue.add(async () => {
      const { sync } = this.bus.state();
      if (!isLinked(sync)) return this.startLink();
      const trouble = await this.syncer.close();
      if (trouble) return trouble;
      const { linkView } = (await this.runRound()).sync;
      // The box is closed by now, and a later round finishes what this one could not.
      return this.told(linkView?.code === sync.linkView?.code ? 'refusing' : undefined);
    });
  }

  async label(id: string, label: { name: string; isRemoved: boolean }): Promise<Trouble | undefined> {
    return this.told(await this.syncer.label(id, label));
  }

  async eraseHere(): Promise<Trouble | undefined> {
    // The last moves may still be on their way to the devices that keep the book.
    // If they do not get there, the player is warned before a second press erases them.
    const isSending = this.bus.state().sync.standing === 'working';
    const trouble = isSending ? troubleIn((await this.round()).sync) : undefined;
    return trouble ?? (await this.unlink()) ?? this.erase();
  }

  catchUp(): Promise<Trouble | undefined> {
    return this.queue.add(() => this.receiveAll());
  }

  eraseEverywhere(): Promise<Trouble | undefined> {
    return this.queue.add(async () => {
      // An erasure names what this device has, so it must first have all that the others have sent.
      const trouble = await this.receiveAll();
      if (trouble) return trouble;
      const refusal = await this.erase(() => this.syncer.eraseEverywhere());
      // At once, since the player may unlink or leave next.
      if (!refusal) await this.runRound();
      return refusal;
    });
  }

  obeyErasure(): Promise<Trouble | undefined> {
    return this.queue.add(() => this.erase(() => this.syncer.obeyErasure()));
  }

  /** A box that is full can still be read. */
  private async receiveAll(): Promise<Trouble | undefined> {
    const trouble = troubleIn((await this.runRound()).sync);
    return trouble === 'full' ? undefined : trouble;
  }

  private async runRound(): Promise<Outcome> {
    await this.autosave.store.flushed();
    const { changes, era } = this;
    const welcome = (arrival: Arrival) => era === this.era && this.welcome(arrival);
    const outcome = await this.syncer.sync(this.presence(), welcome);
    const { sync } = outcome;
    const isDone = sync.standing === 'synced';
    // Moves that the store has refused are only in the journal, where no sync finds them.
    if (isDone && this.bus.state().storage !== 'working') this.show({ ...sync, standing: 'no-storage' });
    else this.show(isDone && changes !== this.changes ? { ...sync, standing: 'working' } : sync);
    if (sync.standing === 'closed') this.news.tell('linked');
    return outcome;
  }

  private async welcome(arrival: Arrival): Promise<void> {
    // First, so that the table can name the device that its game comes from.
    if (arrival.open.length > 0) this.show(await this.syncer.describe('working'));
    await this.autosave.welcome(arrival);
  }

  private async startLink(code?: string): Promise<Trouble | 'closed' | undefined> {
    const { store, otherItems } = this.autosave;
    await otherItems.read();
    for (const setting of unrecordedSettings(this.bus.state(), [])) store.write(setting);
    await store.flush();
    const refusal = await this.syncer.link(this.presence(), code);
    if (!refusal) this.bus.dispatch({ type: 'linked' });
    return this.told(refusal);
  }

  private async erase(clear?: () => Promise<Trouble | undefined>): Promise<Trouble | undefined> {
    const orReject = async () => {
      const trouble = await clear?.();
      if (trouble) throw new NotErased(trouble);
    };
    try {
      await this.autosave.store.flush();
      await this.autosave.erase(clear && orReject);
      await this.autosave.catchUp();
      return this.told(undefined);
    } catch (error) {
      return error instanceof NotErased ? error.trouble : 'no-storage';
    }
  }

  /** Tells this tab and the others that the link may have changed. */
  private async told<T>(answer: T): Promise<T> {
    this.news.tell('linked');
    await this.refresh();
    return answer;
  }

  private presence(): Presence {
    const { shownAt, playedAt } = this.bus.state();
    return { form: this.form, shownAt, playedAt };
  }

  /** Most rounds find nothing new, and should cost the table nothing. */
  private show(sync: Sync): void {
    if (JSON.stringify(sync) !== JSON.stringify(this.bus.state().sync))
      this.bus.dispatch({ type: 'sync', sync });
  }
}

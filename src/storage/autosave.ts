import type { Bus } from '../app/bus';
import { gamesInHand, type State } from '../app/state';
import { summariesOf } from '../book/book';
import { progressOf } from '../record/attempt';
import { differsOnlyIn, type Game } from '../record/game';
import { least } from '../record/least';
import { gameIn, mergeRecords, recordOf } from '../record/record';
import { waitsForBook } from '../tables/request';
import type { Arrival } from './arrival';
import { BookLoader, wantsBook } from './book-loader';
import type { Device } from './device';
import { GameWriter } from './game-writer';
import { HandOverMarks } from './hand-over-marks';
import { HintedPositions } from './hinted-positions';
import { JournaledStore } from './journaled-store';
import { OtherItemSync } from './other-item-sync';
import { writeStackSnapshot } from './stack-snapshot';
import { hasSameSnapshot, writeTableSnapshots } from './table-snapshot';

const seconds = ({ elapsed }: Game): number => Math.floor(elapsed / 1000);

/** Keeps the state and the store in step: each change to a game goes out, and other tabs' changes come in. */
export class Autosave {
  readonly store: JournaledStore;
  readonly otherItems: OtherItemSync;
  /** The copy of each game in hand that was last written or read. */
  private written: Map<string, Game>;
  /** The state that the snapshots were last checked against. */
  private seen?: State;
  private readonly writer: GameWriter;
  private readonly book: BookLoader;
  private readonly handOvers: HandOverMarks;
  private readonly hinted: HintedPositions;
  /** Counts erasures, so that what was read before one is dropped. */
  private era = 0;
  private afterErasure?: Game;
  private isTableShown = false;

  constructor(
    private readonly bus: Bus,
    private readonly device: Device,
    private readonly anyGame: () => Game,
  ) {
    this.store = new JournaledStore(device, () => this.fail());
    this.otherItems = new OtherItemSync(bus, this.store);
    this.writer = new GameWriter(this.store);
    this.book = new BookLoader(bus, this.store);
    this.handOvers = new HandOverMarks(bus, device.shared);
    this.hinted = new HintedPositions(bus, device.shared);
    this.written = new Map(bus.state().aside.map((game) => [game.id, game]));
    bus.subscribe(() => this.keep());
    device.watch(() => void this.catchUp());
    device.onStoreBack?.(() => void this.recover());
    this.keep();
  }

  /** Takes over what earlier visits and releases have left. Call it once the table is shown. */
  async tidy(): Promise<void> {
    this.isTableShown = true;
    this.keep();
    await this.store.flush();
    await this.catchUp();
    if (await this.store.migrate()) await this.catchUp();
  }

  /** Merges in what the store has of open games. */
  async catchUp(hasNewResults = this.device.news.has('filed')): Promise<void> {
    if (hasNewResults) this.book.expire();
    if (this.device.news.has('noted')) this.otherItems.expire();
    this.keep();
    this.handOvers.read();
    this.hinted.read();
    const { era } = this;
    const records = await this.store.inPlay([...this.written.keys()]);
    const games = records.flatMap((record) => {
      const own = this.written.get(record.id);
      const known = own && recordOf(own);
      return known && mergeRecords(known, record) === known ? [] : (gameIn(record) ?? []);
    });
    if (era !== this.era || games.length === 0) return;
    for (const game of games) if (!this.written.has(game.id)) this.written.set(game.id, game);
    this.bus.dispatch({ type: 'merge', games });
  }

  /** Brings what a sync has put into the store into the state, and tells the other tabs. */
  async welcome({ open, summaries, otherItems }: Arrival): Promise<void> {
    const inHand = new Map(gamesInHand(this.bus.state()).map((game) => [game.id, game.place]));
    for (const copy of open) {
      const own = inHand.get(copy.id);
      const isAhead = !own || least(own, copy, progressOf) !== own;
      if (isAhead) this.bus.dispatch({ type: 'handed-over', id: copy.id });
    }
    this.book.add(summaries);
    this.otherItems.add(otherItems);
    if (otherItems.length > 0) this.device.news.tell('noted');
    if (summaries.length > 0) this.device.news.tell('filed');
    this.device.news.tell('played');
    await this.catchUp();
  }

  /** `clear` stands in for emptying the store. Whatever it leaves there comes back with the next `catchUp`. */
  async erase(clear?: () => Promise<void>): Promise<void> {
    await this.store.erase(clear);
    this.startAfresh();
  }

  /** What was read while the store did not answer is incomplete, so all is read again. */
  private async recover(): Promise<void> {
    this.bus.dispatch({ type: 'storage-back' });
    this.otherItems.expire();
    await this.tidy();
    await this.catchUp(true);
  }

  private startAfresh(): void {
    this.era++;
    this.book.forget();
    this.otherItems.forget();
    this.afterErasure = this.anyGame();
    this.bus.dispatch({ type: 'erased', game: this.afterErasure });
    // An erasure from another device spares the games that it did not know.
    this.book.expire();
    this.otherItems.expire();
  }

  private keep(): void {
    if (this.store.wasErased()) this.startAfresh();
    const state = this.bus.state();
    // Commands may wait in the queue ahead of the erasure, and they must not write the old games again.
    if (this.afterErasure && this.afterErasure.id !== state.play.game.id) return;
    this.afterErasure = undefined;
    this.writeGames(state);
    if (this.handOvers.write()) this.device.news.tell('played');
    this.hinted.write();
    this.writeSnapshots(state);
    // Reading a large book would hold up the start, so only a table that follows from it does so then.
    const isBookWanted = this.isTableShown ? wantsBook(state) : waitsForBook(state.request);
    this.otherItems.keep(isBookWanted);
    if (isBookWanted) void this.book.loadIfStale();
  }

  private writeSnapshots(state: State): void {
    const { seen } = this;
    this.seen = state;
    const isSameTable = seen && hasSameSnapshot(seen.play, state.play);
    if (!isSameTable && !writeTableSnapshots(this.device, state.play)) this.fail();
    if (seen?.stack !== state.stack || seen.ahead !== state.ahead) writeStackSnapshot(this.device, state);
  }

  /** An act goes to the store at once. A running clock goes only to the journal, once a second. */
  private writeGames({ play: { game }, aside, justEnded, justBookmarked, clockAt }: State): void {
    const before = this.written;
    this.written = new Map([...justEnded, ...justBookmarked, ...aside, game].map((each) => [each.id, each]));
    const isTick = (each: Game) =>
      each === game && clockAt !== null && differsOnlyIn(['elapsed'], before.get(each.id), each);
    const changed = [...this.written.values()].filter((each) => {
      const old = before.get(each.id);
      return (
        each !== old && each.turns.length > 0 && !(old && isTick(each) && seconds(old) === seconds(each))
      );
    });
    for (const each of changed) this.writer.write(each);
    if (!changed.every(isTick)) void this.store.flush();

    const ended = changed.filter(({ id, result }) => result && result !== before.get(id)?.result);
    this.book.add(summariesOf(ended.map(recordOf)));
  }

  private fail(): void {
    // Every command leads to a write, so a second report of a failed one would never end.
    if (this.bus.state().storage === 'working') this.bus.dispatch({ type: 'storage-failed' });
  }
}

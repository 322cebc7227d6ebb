import { type Book, EMPTY_BOOK, withRecords } from '../club/book';
import { type Game, isOpen } from '../club/game';
import { type GameRecord, recordOf } from '../club/record';
import { positionAt } from '../engine/history';
import { isDecided } from '../engine/position';
import type { Bus } from '../play/bus';
import type { State } from '../play/state';
import { anyGame } from './dealer';
import type { Vault } from './vault';

const endsInWin = ({ history }: Game): boolean => isDecided(positionAt(history, history.turns.length));

/** The game that a visit goes on with, and those that stand aside. */
export async function savedGames(vault: Vault | undefined): Promise<Game[]> {
  if (!vault) return [];
  vault.emptyOutbox();
  const slots = await vault.shelf.browse();
  // Closed tabs leave tables that were only looked at, and wins that a failure may have kept from the book.
  return slots.flatMap((slot, index) => {
    const game = vault.shelf.adopt(slot);
    const isSafe = !game.result || !endsInWin(game) || vault.post(recordOf(game, slot.savedAt));
    if (index === 0 || isOpen(game)) return [game];
    if (isSafe) vault.shelf.remove(game.id);
    return [];
  });
}

/** Writes down every change to a game, and keeps the book in the state up to date. */
export class Keeper {
  private seen: Pick<State, 'game' | 'left'>;
  /** What this visit has filed, which is the whole book where nothing can be stored. */
  private filed: Book = EMPTY_BOOK;
  /** Games whose result did not reach the outbox. Their slots stay, as the only sure copy. */
  private readonly unposted = new Set<string>();
  private isStale = true;

  constructor(
    private readonly bus: Bus,
    private readonly vault: Vault | undefined,
  ) {
    this.seen = bus.state();
    bus.subscribe((state) => this.keep(state));
    vault?.onChangeElsewhere((isErased) => {
      this.isStale = true;
      if (!isErased) return this.keep(bus.state());
      // This tab may have written its game once more since the other one erased it.
      for (const { id } of [bus.state().game, ...bus.state().aside]) vault.shelf.remove(id);
      this.forget();
    });
    window.addEventListener('focus', () => void this.lookAtShelf());
    this.keep(bus.state());
  }

  add(records: readonly GameRecord[]): void {
    const { book } = this.bus.state();
    this.filed = withRecords(this.filed, records);
    if (book) this.bus.dispatch({ type: 'book', book: withRecords(book, records) });
  }

  /** Drops all that the page remembers, once the book has been erased. */
  forget(): void {
    this.filed = EMPTY_BOOK;
    this.bus.dispatch({ type: 'erased', game: anyGame() });
  }

  async load(): Promise<{ book: Book; unreadable: unknown[]; isWhole: boolean }> {
    this.isStale = false;
    const { records = [], unreadable = [], isWhole = true } = (await this.vault?.read()) ?? {};
    const book = withRecords({ ...this.filed, unreadable: unreadable.length }, records);
    this.bus.dispatch({ type: 'book', book });
    return { book, unreadable, isWhole };
  }

  private keep({ game, aside, left, sheet, book }: State): void {
    const { seen } = this;
    const shelf = this.vault?.shelf;
    this.seen = { game, left };
    // A result is filed before its slot tells of it, and again while its line still ends in a win.
    const hasNews = game.result !== seen.game.result || game.history.turns !== seen.game.history.turns;
    if (game.result && game.id === seen.game.id && hasNews && (!seen.game.result || endsInWin(game)))
      this.file(game);
    // Another tab, or an import, may have brought the result of a game that stands aside here.
    const open = aside.filter(({ id }) => !book?.records.get(id)?.result);
    for (const each of [...open, game]) shelf?.write(each);
    shelf?.claim(game.id);
    if (left && left !== seen.left) {
      if (left.result && !(left.id === seen.game.id && seen.game.result)) this.file(left);
      if (!this.unposted.has(left.id)) shelf?.remove(left.id);
    }
    if (open.length < aside.length) {
      for (const each of aside)
        if (!open.includes(each) && !this.unposted.has(each.id)) shelf?.remove(each.id);
      this.bus.dispatch({ type: 'aside', games: open });
    }
    // A large book takes a moment to read, so that waits until a sheet or a result needs it.
    if (this.isStale && (sheet || game.result)) void this.load();
  }

  private file(game: Game): void {
    const record = recordOf(game, Date.now());
    if (this.vault?.post(record) === false) this.unposted.add(game.id);
    this.add([record]);
  }

  /** Another tab may have taken up, or left behind, a game that stands aside. */
  private async lookAtShelf(): Promise<void> {
    const shelf = this.vault?.shelf;
    const slots = await shelf?.browse();
    const { game, aside } = this.bus.state();
    if (!shelf || !slots) return;
    const unsaved = aside.filter((each) => !shelf.holds(each));
    const others = slots.filter(
      (slot) => isOpen(slot.game) && ![game, ...unsaved].some(({ id }) => id === slot.game.id),
    );
    const games = [...unsaved, ...others.map((slot) => shelf.adopt(slot))];
    if (games.length + aside.length > 0) this.bus.dispatch({ type: 'aside', games });
  }
}

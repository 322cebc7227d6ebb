import { type Book, EMPTY_BOOK, withRecords } from '../club/book';
import { type Game, isOpen } from '../club/game';
import { type GameRecord, recordOf } from '../club/record';
import { positionAt } from '../engine/history';
import { isDecided } from '../engine/position';
import type { Bus } from '../play/bus';
import type { State } from '../play/state';
import type { Vault } from './vault';

/** The game that a visit goes on with, and those that stand aside. */
export async function savedGames(vault: Vault | undefined): Promise<Game[]> {
  if (!vault) return [];
  vault.emptyOutbox();
  const [first, ...others] = (await vault.shelf.browse()).map((slot) => vault.shelf.adopt(slot));
  // Closed tabs leave tables that were only looked at, and games that are won and filed.
  for (const game of others.filter((each) => !isOpen(each))) vault.shelf.remove(game.id);
  return first ? [first, ...others.filter(isOpen)] : [];
}

/** Writes down every change to a game, and keeps the book in the state up to date. */
export class Keeper {
  private seen: Pick<State, 'game' | 'left'>;
  /** What this visit has filed, which is the whole book where nothing can be stored. */
  private filed: Book = EMPTY_BOOK;
  private isStale = true;

  constructor(
    private readonly bus: Bus,
    private readonly vault: Vault | undefined,
  ) {
    this.seen = bus.state();
    bus.subscribe((state) => this.keep(state));
    vault?.onChangeElsewhere((isErased) => {
      if (isErased) this.filed = EMPTY_BOOK;
      this.isStale = true;
      this.keep(bus.state());
    });
    window.addEventListener('focus', () => void this.lookAtShelf());
    this.keep(bus.state());
  }

  add(records: readonly GameRecord[]): void {
    const { book } = this.bus.state();
    this.filed = withRecords(this.filed, records);
    if (book) this.bus.dispatch({ type: 'book', book: withRecords(book, records) });
  }

  forget(): void {
    this.filed = EMPTY_BOOK;
  }

  async load(): Promise<{ book: Book; unreadable: unknown[] }> {
    this.isStale = false;
    const { records = [], unreadable = [] } = (await this.vault?.read()) ?? {};
    const book = withRecords({ ...this.filed, unreadable: unreadable.length }, records);
    this.bus.dispatch({ type: 'book', book });
    return { book, unreadable };
  }

  private keep({ game, aside, left, sheet }: State): void {
    const { seen } = this;
    const shelf = this.vault?.shelf;
    this.seen = { game, left };
    const isSameGame = game.id === seen.game.id;
    // A win is filed before its slot says so, and again while its line still ends in one.
    const hasNews =
      isSameGame && (game.result !== seen.game.result || game.history.turns !== seen.game.history.turns);
    if (game.result && hasNews && (!seen.game.result || endsInWin(game))) this.file(game);
    for (const open of [...aside, game]) shelf?.write(open);
    shelf?.claim(game.id);
    if (left && left !== seen.left) {
      const isNewLoss = left.result?.outcome === 'lost' && !(left.id === seen.game.id && seen.game.result);
      if (!isNewLoss || this.file(left)) shelf?.remove(left.id);
    }
    // A large book takes a moment to read, so that waits until the table is in use.
    if (this.isStale && (sheet || game.result)) void this.load();
  }

  private file(game: Game): boolean {
    const record = recordOf(game, Date.now());
    const isSafe = this.vault?.post(record) ?? true;
    this.add([record]);
    return isSafe;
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
    this.bus.dispatch({ type: 'aside', games: [...unsaved, ...others.map((slot) => shelf.adopt(slot))] });
  }
}

const endsInWin = ({ history }: Game): boolean => isDecided(positionAt(history, history.turns.length));

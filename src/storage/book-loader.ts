import type { Bus } from '../app/bus';
import type { State } from '../app/state';
import { type Book, type Summary, withSummaries } from '../book/book';
import { waitsForBook } from '../tables/request';
import type { ItemStore } from './item-store';

export function wantsBook({ stack, play, request }: State): boolean {
  const { result, table } = play.game;
  // Only the book tells whether this evening has been won already, here or on another device.
  return stack.length > 0 || !!result || table.kind === 'evening' || waitsForBook(request);
}

/** Keeps the book in the state up to date. A large one takes a moment to read, so that waits until it is needed. */
export class BookLoader {
  /** The results of this visit, which a reading that is under way may have missed. */
  private recent: Summary[] = [];
  private isStale = true;

  constructor(
    private readonly bus: Bus,
    private readonly store: Pick<ItemStore, 'book'>,
  ) {}

  /** The store has results that the book lacks. */
  expire(): void {
    this.isStale = true;
  }

  add(summaries: readonly Summary[]): void {
    const { book } = this.bus.state();
    for (const summary of summaries) this.recent.push(summary);
    if (book && summaries.length > 0) this.show(book);
  }

  /** Drops this visit's results, and any reading that is under way. */
  forget(): void {
    this.recent = [];
  }

  async loadIfStale(): Promise<void> {
    const { recent } = this;
    if (!this.isStale) return;
    this.isStale = false;
    const book = await this.store.book();
    if (recent === this.recent) this.show(book);
  }

  private show(book: Book): void {
    this.bus.dispatch({ type: 'book', book: withSummaries(book, this.recent) });
  }
}

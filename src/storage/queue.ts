/** Does work one piece at a time, in the order in which it was added. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  /** Work that fails is its caller's affair, and does not fail what follows. */
  add<T>(work: () => Promise<T>): Promise<T> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }

  /** Resolves once all that has been added so far has ended. */
  ended(): Promise<unknown> {
    return this.last;
  }
}

/** Bytes can be spoilt on their way, so a file that did not open is fetched in this many rounds, and then seldom. */
export const TRIES = 3;
const ROUNDS_TO_A_LATE_TRY = 40;

/** The files that could not be read in this visit. The next visit, perhaps of a later release, tries them all again. */
export class PassedOver {
  private readonly failures = new Map<string, number>();
  private readonly partial = new Set<string>();
  private rounds = 0;

  get count(): number {
    return this.failures.size + this.partial.size;
  }

  get unopened(): string[] {
    return [...this.failures.keys()].sort();
  }

  /** Of the files that are listed and not wholly read, those to fetch in this round. It forgets all others. */
  worthFetching(names: readonly string[]): string[] {
    for (const each of [this.failures, this.partial])
      for (const name of each.keys()) if (!names.includes(name)) each.delete(name);
    const isLateTry = ++this.rounds % ROUNDS_TO_A_LATE_TRY === 0;
    return names.filter(
      (name) => !this.partial.has(name) && (isLateTry || (this.failures.get(name) ?? 0) < TRIES),
    );
  }

  didNotOpen(name: string): void {
    this.failures.set(name, (this.failures.get(name) ?? 0) + 1);
  }

  didOpen(name: string): void {
    this.failures.delete(name);
  }

  wasPartial(name: string): void {
    this.partial.add(name);
  }

  retryAll(): void {
    this.partial.clear();
    for (const name of this.failures.keys()) this.failures.set(name, 0);
  }
}

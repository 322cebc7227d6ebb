/** Bytes can be spoilt on their way, so a file that did not open is fetched again, but not for ever. */
const TRIES = 3;

/** The files that could not be read in this visit. The next visit, perhaps of a later release, tries them all again. */
export class PassedOver {
  private readonly failures = new Map<string, number>();
  private readonly partial = new Set<string>();

  get count(): number {
    return this.failures.size + this.partial.size;
  }

  get unopened(): string[] {
    return [...this.failures.keys()].sort();
  }

  isWorthFetching(name: string): boolean {
    return !this.partial.has(name) && (this.failures.get(name) ?? 0) < TRIES;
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

  /** An erasure has come that they may have been waiting for. */
  retryPartial(): void {
    this.partial.clear();
  }

  keepOnly(names: ReadonlySet<string>): void {
    for (const each of [this.failures, this.partial])
      for (const name of each.keys()) if (!names.has(name)) each.delete(name);
  }
}

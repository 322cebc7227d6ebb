const PREFIX = 'freecell.';

/** localStorage or sessionStorage, which never throws here. Without one, nothing is kept and nothing fails. */
export class WebStorage {
  /** A function, since merely naming `localStorage` throws where storage is denied. */
  constructor(private readonly storage?: () => Storage) {}

  get(key: string): string | null {
    return this.tried((storage) => storage.getItem(PREFIX + key)) ?? null;
  }

  /** False if the browser refused. */
  set(key: string, value: string): boolean {
    return (
      !this.storage || (this.tried((storage) => storage.setItem(PREFIX + key, value) === undefined) ?? false)
    );
  }

  remove(key: string): void {
    this.tried((storage) => storage.removeItem(PREFIX + key));
  }

  keys(start: string): string[] {
    const all = this.tried((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ''),
    );
    return (all ?? []).filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
  }

  private tried<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return this.storage && use(this.storage());
    } catch {
      return undefined;
    }
  }
}

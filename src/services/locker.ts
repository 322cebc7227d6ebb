const PREFIX = 'freecell.';

/** Web Storage that never throws. A write that fails is reported, and the game plays on. */
export class Locker {
  constructor(
    /** Merely naming `localStorage` throws where storage is denied. */
    private readonly storage: () => Storage,
    private readonly onFailure?: () => void,
  ) {}

  get(key: string): string | null {
    return this.tried((storage) => storage.getItem(PREFIX + key)) ?? null;
  }

  set(key: string, value: string): boolean {
    const isStored = this.tried((storage) => storage.setItem(PREFIX + key, value) === undefined) ?? false;
    if (!isStored) this.onFailure?.();
    return isStored;
  }

  remove(key: string): void {
    this.tried((storage) => storage.removeItem(PREFIX + key));
  }

  keys(start: string): string[] {
    const all = this.tried((storage) => Object.keys(storage)) ?? [];
    return all.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
  }

  private tried<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}

const PREFIX = 'freecell.';

/** Web Storage that never throws. A write that fails is reported, and the game plays on. */
export class Locker {
  constructor(
    /** Merely naming `localStorage` throws where storage is denied. */
    private readonly storage: () => Storage,
    private readonly onFailure: () => void,
  ) {}

  get(key: string): string | null {
    try {
      return this.storage().getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  set(key: string, value: string): boolean {
    try {
      this.storage().setItem(PREFIX + key, value);
      return true;
    } catch {
      this.onFailure();
      return false;
    }
  }
}

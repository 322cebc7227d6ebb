import type { Bus } from '../../play/bus';
import { LAST_BACKUP } from '../../storage/eviction-warning';
import { WebStorage } from '../../storage/web-storage';

const REMINDED = 'backupReminded';

/** When the book was last copied out of this browser. */
export class Backups {
  private readonly shared: WebStorage;

  constructor(private readonly bus: Bus) {
    this.shared = new WebStorage(bus.state().isPrivate ? undefined : () => localStorage);
  }

  /** Milliseconds since 1970, or 0. */
  get lastAt(): number {
    return Number(this.shared.get(LAST_BACKUP)) || 0;
  }

  /** Games that ended after this are the ones to remind of. */
  get remindsAfter(): number {
    return Math.max(this.lastAt, Number(this.shared.get(REMINDED)) || 0);
  }

  made(): void {
    this.note(LAST_BACKUP);
  }

  putOff(): void {
    this.note(REMINDED);
  }

  private note(key: string): void {
    this.shared.set(key, String(Date.now()));
    this.bus.dispatch({ type: 'tick' });
  }
}

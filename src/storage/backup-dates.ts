import type { Bus } from '../app/bus';
import type { BackupDates } from '../app/state';
import type { Device } from './device';
import type { WebStorage } from './web-storage';

const KEYS = { madeAt: 'lastBackup', putOffAt: 'backupReminded' } as const;
const NAMES = ['madeAt', 'putOffAt'] as const;

export const readBackupDates = (shared: WebStorage): BackupDates => ({
  madeAt: Number(shared.get(KEYS.madeAt)) || 0,
  putOffAt: Number(shared.get(KEYS.putOffAt)) || 0,
});

/** Keeps the dates of backups in step with localStorage, where other tabs put theirs. */
export function keepBackupDates({ state, dispatch, subscribe }: Bus, { shared, watch }: Device): void {
  const read = () => dispatch({ type: 'backup-dates', dates: readBackupDates(shared) });
  let kept = state().backupDates;
  subscribe(({ backupDates }) => {
    if (backupDates === kept) return;
    kept = backupDates;
    const stored = readBackupDates(shared);
    for (const name of NAMES) if (kept[name] > stored[name]) shared.set(KEYS[name], String(kept[name]));
  });
  watch(read);
  read();
}

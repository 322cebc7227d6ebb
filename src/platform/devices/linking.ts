import type { Bus } from '../../app/bus';
import { isLinked } from '../../contract/sync';
import type { Autosave } from '../../storage/autosave';
import type { Device } from '../../storage/device';
import { forgetClosing, readLink } from '../../storage/stored-link';
import { RETRY_MS, startOnce } from '../late-code';
import type { Syncing } from './syncing';

export interface Linking {
  /** Fetches the code that syncs, if that is not here yet. Rejects if it does not come. */
  start(): Promise<Syncing>;
  /** The player has seen that the box was closed. */
  forgetClosing(): Promise<void>;
}

/** Starts to sync as soon as this browser is linked, by any tab. Until then it fetches and sends nothing. */
export function followLink(
  bus: Bus,
  autosave: Autosave,
  { database, news, watch }: Device,
): Linking | undefined {
  if (!database) return undefined;
  let syncing: Syncing | undefined;
  let retry: number | undefined;
  const start = startOnce(async () => {
    const { startSyncing } = await import('./sync-runner');
    syncing = await startSyncing(bus, autosave, news);
    return syncing;
  });

  const look = async (): Promise<void> => {
    clearTimeout(retry);
    if (syncing) return syncing.refresh();
    const link = await readLink(database).catch(() => undefined);
    const standing = link === 'closed' ? link : link ? 'working' : 'unlinked';
    if (standing !== bus.state().sync.standing) bus.dispatch({ type: 'sync', sync: { standing } });
    if (standing !== 'working') return;
    await start().catch(() => {
      bus.dispatch({ type: 'sync', sync: { standing: 'offline' } });
      retry = window.setTimeout(look, RETRY_MS);
    });
  };

  watch(() => {
    if (news.has('linked')) void look();
    // Another tab may be closed before it has sent its last move.
    else if (isLinked(bus.state().sync)) syncing?.noteChange();
  });
  void look();
  return {
    start,
    async forgetClosing() {
      await forgetClosing(database).catch(() => undefined);
      news.tell('linked');
      await look();
    },
  };
}

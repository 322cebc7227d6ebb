// The code that only a linked player fetches. The build keeps files named `sync-` out of the offline cache.

import { proxy, wrap } from 'comlink';
import type { Bus } from '../../app/bus';
import type { DeviceForm } from '../../contract/sync';
import type { Autosave } from '../../storage/autosave';
import type { TabNews } from '../../storage/tab-news';
import type { Syncer } from '../../sync/syncer';
import { started } from '../late-code';
import { scheduleRounds } from './schedule';
import { type SyncerCalls, Syncing } from './syncing';

/** In CSS pixels, across the screen's shorter side. */
const SMALLEST_TABLET = 600;

function ownForm(): DeviceForm {
  if (!matchMedia('(pointer: coarse)').matches) return 'desktop';
  return Math.min(screen.width, screen.height) < SMALLEST_TABLET ? 'phone' : 'tablet';
}

/** Rejects if the worker's script does not come. */
async function startSyncer(): Promise<SyncerCalls> {
  const worker = new Worker(new URL('../../sync/sync-worker.ts', import.meta.url), {
    type: 'module',
    name: new URL('.', location.href).href,
  });
  const remote = wrap<Syncer>(worker);
  await started(worker, remote.describe('working'));
  return {
    describe: (standing) => remote.describe(standing),
    sync: (presence, onArrival) => remote.sync(presence, proxy(onArrival)),
    link: (presence, code) => remote.link(presence, code),
    unlink: (presence) => remote.unlink(presence),
    close: () => remote.close(),
    label: (device, label) => remote.label(device, label),
    eraseEverywhere: () => remote.eraseEverywhere(),
    obeyErasure: () => remote.obeyErasure(),
  };
}

export async function startSyncing(bus: Bus, autosave: Autosave, news: TabNews): Promise<Syncing> {
  const syncing = new Syncing(bus, autosave, news, await startSyncer(), ownForm());
  await syncing.refresh();
  syncing.onDue = scheduleRounds(bus, {
    round: () => syncing.round(),
    standing: () => bus.state().sync.standing,
  });
  return syncing;
}

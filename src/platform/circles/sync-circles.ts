// The code that only a member of a circle fetches. The build keeps files named `sync-` out of the offline cache.

import { wrap } from 'comlink';
import type { Bus } from '../../app/bus';
import { screenOf } from '../../app/stack';
import type { CircleKeeper } from '../../circles/circle-keeper';
import type { Screen } from '../../contract/screen';
import type { Autosave } from '../../storage/autosave';
import { POLL_MS, scheduleRounds } from '../devices/schedule';
import { started } from '../late-code';
import { Circling } from './circling';

/** These show what the others have done. Under any other screen, and at the table, news can wait. */
const SHOWING: readonly (Screen['name'] | undefined)[] = ['lobby', 'friends', 'circle', 'match'];
const SLOW_POLL_MS = 60_000;

/** Rejects if the worker's script does not come. */
export async function startCircling(bus: Bus, autosave: Autosave): Promise<Circling> {
  const worker = new Worker(new URL('../../circles/sync-circle-worker.ts', import.meta.url), {
    type: 'module',
    name: new URL('.', location.href).href,
  });
  const keeper = wrap<CircleKeeper>(worker);
  await started(worker, keeper.open());
  const circling = new Circling(bus, autosave, keeper, () => Date.now());
  const isShowing = () => SHOWING.includes(screenOf(bus.state())?.name);
  circling.onDue = scheduleRounds(bus, {
    round: () => circling.round(),
    standing: () => circling.trouble ?? (bus.state().circles.mark === 'working' ? 'working' : 'synced'),
    pollMs: () => (isShowing() ? POLL_MS : SLOW_POLL_MS),
  });
  let wasShowing = isShowing();
  bus.subscribe(() => {
    if (isShowing() && !wasShowing) circling.onDue?.();
    wasShowing = isShowing();
  });
  return circling;
}

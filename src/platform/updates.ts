import { Workbox } from 'workbox-window';
import type { Bus } from '../app/bus';

const CHECK_MS = 3_600_000;

/**
 * Caches the game for play without a network, and tells the state when a new release waits. `settle` stores
 * all that is unsaved before the switch. Plain HTTP has no service workers, and plays on without.
 */
export async function keepUpToDate(bus: Bus, settle: () => Promise<void>): Promise<void> {
  if (!import.meta.env.PROD || !navigator.serviceWorker) return;
  const worker = new Workbox('./sw.js');
  const announce = () => bus.dispatch({ type: 'update', stage: 'outdated' });
  let wasControlled = !!navigator.serviceWorker.controller;
  let isSwitching = false;
  worker.addEventListener('waiting', announce);
  worker.addEventListener('controlling', () => {
    // Another tab may have made the switch, and then this one's game goes on until its player is ready.
    if (isSwitching) location.reload();
    else if (wasControlled) announce();
    wasControlled = true;
    // What only some players use came before the worker did, so it is fetched again, through it and into its cache.
    for (const { name } of performance.getEntriesByType('resource'))
      if (/\/words-|\/sync-|-cyrillic-/.test(name)) fetch(name).catch(() => undefined);
  });
  const registration = await worker.register({ immediate: true });
  if (!registration) return;

  const takeUpdate = async () => {
    isSwitching = true;
    await settle();
    if (registration.waiting) worker.messageSkipWaiting();
    else location.reload();
  };
  bus.subscribe(({ release }) => release === 'switching' && !isSwitching && void takeUpdate());
  // A browser looks for a release only when a page loads, and an installed game may stay open for weeks.
  const check = () => document.hidden || registration.update().catch(() => undefined);
  setInterval(check, CHECK_MS);
  document.addEventListener('visibilitychange', check);
  window.addEventListener('online', check);
}

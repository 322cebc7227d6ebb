/**
 * Caches the game for play without a network. A new release waits until every tab of the old one has
 * closed, so an update never interrupts a game. Plain HTTP has no service workers, and plays on without.
 */
export function keepForOffline(): void {
  if (import.meta.env.PROD) navigator.serviceWorker?.register('./sw.js').catch(() => undefined);
}

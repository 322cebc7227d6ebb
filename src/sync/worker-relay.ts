import type { RelayAddress } from './box';

/** The page gives the game's address as the worker's name. */
export const WORKER_RELAY: RelayAddress = { base: self.name, fetch: (url, init) => fetch(url, init) };

import { expose } from 'comlink';
import { Database } from '../storage/database';
import { Syncer } from './syncer';

// The page gives the game's address as the worker's name.
const relay = { base: self.name, fetch: (url: string, init: RequestInit) => fetch(url, init) };

expose(new Syncer(new Database(), relay, Date.now));

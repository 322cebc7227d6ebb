import { expose } from 'comlink';
import { Database } from '../storage/database';
import { Syncer } from './syncer';
import { WORKER_RELAY } from './worker-relay';

expose(new Syncer(new Database(), WORKER_RELAY, Date.now));

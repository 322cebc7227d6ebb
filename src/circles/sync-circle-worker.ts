import { expose } from 'comlink';
import { Database } from '../storage/database';
import { WORKER_RELAY } from '../sync/worker-relay';
import { CircleKeeper } from './circle-keeper';

expose(new CircleKeeper(new Database(), WORKER_RELAY));

import { parentPort } from 'node:worker_threads';
import { type Batch, largestSolver, solveBatch } from './report';

const solver = largestSolver();
parentPort?.on('message', (batch: Batch) => parentPort?.postMessage(solveBatch(solver, batch)));

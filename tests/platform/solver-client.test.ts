import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { deal } from '../../src/engine/deal';
import { SolverClient } from '../../src/platform/solver/client';

const about = (number) => ({ position: deal(number), mode: 'fast' });
const LOST = { kind: 'lost' };

let workers;

class FakeWorker {
  constructor() {
    workers.push(this);
  }
  requests = [];
  postMessage = (request) => this.requests.push(request);
  terminate = vi.fn();
  /** Without an answer, it is only a sign of life. */
  say = (answer, id = this.requests.at(-1).id) => this.onmessage({ data: { id, answer } });
}

beforeEach(() => {
  workers = [];
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('Worker', FakeWorker);
  vi.stubGlobal('ErrorEvent', class extends Event {});
});
afterEach(() => vi.useRealTimers());

function asking() {
  const client = new SolverClient();
  const replies = [];
  const ask = (number) => client.ask(about(number), (reply) => replies.push([number, reply]));
  ask(1);
  return { client, replies, ask };
}

test('a worker that keeps giving signs of life is waited for', () => {
  const { replies } = asking();
  for (let slice = 0; slice < 100; slice++) {
    workers[0].say();
    vi.advanceTimersByTime(1900);
  }
  workers[0].say(LOST);
  vi.advanceTimersByTime(100_000);
  expect([replies, workers.length]).toEqual([[[1, LOST]], 1]);
});

test('a worker whose script is still on its way gets far longer', () => {
  asking();
  vi.advanceTimersByTime(44_000);
  expect(workers).toHaveLength(1);
  vi.advanceTimersByTime(1000);
  expect(workers).toHaveLength(2);
});

test('a worker that falls silent is replaced once, and then the silence is told', () => {
  const { replies } = asking();
  workers[0].say();
  vi.advanceTimersByTime(2000);
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(workers[1].requests).toMatchObject([{ question: about(1) }]);
  workers[1].say();
  workers[0].say(LOST);
  vi.advanceTimersByTime(5900);
  expect(replies).toEqual([]);
  vi.advanceTimersByTime(100);
  expect(replies).toEqual([[1, 'silent']]);
});

test('a new question replaces the old, whose late answer is dropped, and the same one is not asked twice', () => {
  const { replies, ask } = asking();
  ask(2);
  ask(2);
  const [worker] = workers;
  worker.say({ kind: 'unknown' }, worker.requests[0].id);
  worker.say(LOST);
  expect([replies, worker.requests.length]).toEqual([[[2, LOST]], 2]);
});

test('an error in the worker is told at once, and the next question gets a new worker', () => {
  const { replies, ask } = asking();
  vi.spyOn(console, 'error').mockImplementation(() => {});
  workers[0].onerror(new ErrorEvent('error'));
  ask(2);
  expect([replies, workers.length]).toEqual([[[1, 'error']], 2]);
});

test('a browser without workers is told as silence', () => {
  vi.stubGlobal('Worker', undefined);
  expect(asking().replies).toEqual([[1, 'silent']]);
});

test('once it is stopped, no watchdog is left running', () => {
  asking().client.stop();
  expect(vi.getTimerCount()).toBe(0);
});

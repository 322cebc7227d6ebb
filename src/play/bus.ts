import type { Command, Dispatch, Moment } from './command';
import type { GameEvent } from './event';
import { reduce } from './reduce';
import type { State } from './state';

export type Subscriber = (state: State, events: readonly GameEvent[]) => void;

export interface Bus {
  readonly state: () => State;
  readonly dispatch: Dispatch;
  readonly subscribe: (subscriber: Subscriber) => void;
}

/** Dispatch is synchronous. One made inside a subscriber waits its turn, so all see the same order. */
export function createBus(initial: State, now: () => Moment): Bus {
  let state = initial;
  let isBusy = false;
  const queue: Command[] = [];
  const subscribers: Subscriber[] = [];

  function dispatch(command: Command): void {
    queue.push(command);
    if (isBusy) return;
    isBusy = true;
    try {
      for (let next = queue.shift(); next; next = queue.shift()) {
        const outcome = reduce(state, next, now());
        state = outcome.state;
        for (const subscriber of subscribers) subscriber(state, outcome.events);
      }
    } finally {
      isBusy = false;
    }
  }

  return { state: () => state, dispatch, subscribe: (subscriber) => void subscribers.push(subscriber) };
}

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

/**
 * Dispatch is synchronous. One made inside a subscriber waits its turn, so all see the same order.
 * An error in one subscriber or one command goes to `onError`, and stops neither the others nor the queue.
 */
export function createBus(initial: State, now: () => Moment, onError: (error: unknown) => void): Bus {
  let state = initial;
  let isBusy = false;
  const queue: Command[] = [];
  const subscribers: Subscriber[] = [];

  function guarded(run: () => void): void {
    try {
      run();
    } catch (error) {
      onError(error);
    }
  }

  function carryOut(command: Command): void {
    const outcome = reduce(state, command, now());
    state = outcome.state;
    for (const subscriber of subscribers) guarded(() => subscriber(state, outcome.events));
  }

  function dispatch(command: Command): void {
    queue.push(command);
    if (isBusy) return;
    isBusy = true;
    for (const next of queue) guarded(() => carryOut(next));
    queue.length = 0;
    isBusy = false;
  }

  return { state: () => state, dispatch, subscribe: (subscriber) => void subscribers.push(subscriber) };
}

/** Resolves once the state is as wanted. */
export const until = ({ state, subscribe }: Bus, holds: (state: State) => boolean): Promise<void> =>
  new Promise((resolve) => (holds(state()) ? resolve() : subscribe((now) => holds(now) && resolve())));

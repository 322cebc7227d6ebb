import type { TableEvent } from '../contract/event';
import type { Command, Dispatch, Moment } from './command';
import { reduce } from './reduce';
import type { State } from './state';

export type Subscriber = (state: State, events: readonly TableEvent[]) => void;

export interface Bus {
  readonly state: () => State;
  /** For the status line alone. It is no part of the state, so no command can depend on it. */
  readonly lastEvent: () => TableEvent | null;
  readonly dispatch: Dispatch;
  readonly subscribe: (subscriber: Subscriber) => void;
}

/**
 * Dispatch is synchronous. One made inside a subscriber waits its turn, so all see the same order.
 * An error in one subscriber or one command goes to `onError`, and stops neither the others nor the queue.
 */
export function createBus(initial: State, now: () => Moment, onError: (error: unknown) => void): Bus {
  let state = initial;
  let lastEvent: TableEvent | null = null;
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
    const change = reduce(state, command, now());
    state = change.state;
    lastEvent = change.events.at(-1) ?? lastEvent;
    for (const subscriber of subscribers) guarded(() => subscriber(state, change.events));
  }

  function dispatch(command: Command): void {
    queue.push(command);
    if (isBusy) return;
    isBusy = true;
    for (const next of queue) guarded(() => carryOut(next));
    queue.length = 0;
    isBusy = false;
  }

  return {
    state: () => state,
    lastEvent: () => lastEvent,
    dispatch,
    subscribe: (subscriber) => void subscribers.push(subscriber),
  };
}

/** Resolves once the state is as wanted. */
export const until = ({ state, subscribe }: Bus, holds: (state: State) => boolean): Promise<void> =>
  new Promise((resolve) => (holds(state()) ? resolve() : subscribe((now) => holds(now) && resolve())));

// Mirrors the stack to the browser's history, which has one entry for the table and one for each level above it.

import * as v from 'valibot';
import type { Bus } from '../app/bus';
import { Count } from '../record/record-schema';
import { freshId } from './dealer/random';

/** A link that is followed in this tab starts a new `run` of entries, on top of the old ones. */
const MarkSchema = v.object({ run: v.string(), level: Count });
type Mark = v.InferOutput<typeof MarkSchema>;

const currentMark = (): Mark | undefined => (v.is(MarkSchema, history.state) ? history.state : undefined);

function startRun(): Mark {
  const mark = { run: freshId(), level: 0 };
  history.replaceState(mark, '');
  return mark;
}

export const cameBy = (way: NavigationTimingType): boolean =>
  performance
    .getEntriesByType('navigation')
    .some((entry) => (entry as PerformanceNavigationTiming).type === way);

/** A reload keeps the entry's mark. Any other visit begins at the table, whatever this tab last had open. */
export const hasBeenHere = (): boolean => currentMark() !== undefined;

/** `takeInLink` clears a link from the address bar, which must happen before its entry is copied. */
export function mirrorHistory({ state, dispatch, subscribe }: Bus, takeInLink: () => void): void {
  let mark = currentMark() ?? startRun();
  /** The browser goes back in its own time, and nothing else may be asked of it until it has. */
  let isGoingBack = false;
  let isFollowing = false;

  function catchUp(): void {
    if (isGoingBack || isFollowing) return;
    const depth = state().stack.length;
    while (mark.level < depth) {
      mark = { ...mark, level: mark.level + 1 };
      history.pushState(mark, '');
    }
    isGoingBack = mark.level > depth;
    if (isGoingBack) history.go(depth - mark.level);
  }

  /** The player has pressed Back or Forward, perhaps over several entries. */
  function follow(level: number): void {
    const steps = level - state().stack.length;
    for (let done = 0; done < Math.abs(steps); done++) dispatch({ type: steps < 0 ? 'back' : 'forward' });
  }

  function arrive(isPlayersDoing: boolean): void {
    const arrived = currentMark();
    const isSameRun = arrived?.run === mark.run;
    mark = arrived ?? startRun();
    isFollowing = true;
    if (arrived && !isSameRun) dispatch({ type: 'close-all' });
    if (isSameRun && isPlayersDoing) follow(mark.level);
    takeInLink();
    isFollowing = false;
    isGoingBack = false;
    catchUp();
  }

  window.addEventListener('popstate', () => arrive(!isGoingBack));
  subscribe(catchUp);
  arrive(cameBy('back_forward'));
}

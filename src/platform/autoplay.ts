import type { Bus } from '../app/bus';
import { tableOf } from '../app/on-table';
import { screenOf } from '../app/stack';
import { SPEEDS } from '../contract/settings';

/** Beats time for an activity that plays by itself. It rests under a screen and in a hidden tab. */
export function runAutoplay(bus: Bus): void {
  let timer: number | undefined;
  const beat = () => {
    timer = undefined;
    bus.dispatch({ type: 'beat' });
  };
  bus.subscribe((state) => {
    const { beatMs } = tableOf(state);
    if (beatMs && !screenOf(state) && !state.isHidden) {
      timer ??= window.setTimeout(beat, beatMs / SPEEDS[state.settings.speed]);
    } else {
      clearTimeout(timer);
      timer = undefined;
    }
  });
}

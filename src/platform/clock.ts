import type { Bus } from '../app/bus';
import type { Moment } from '../app/command';

export const now = (): Moment => ({ uptime: performance.now(), date: Date.now() });

/** Ticks as each second of the game turns, and tells the game when the page is hidden. */
export function runClock(bus: Bus): void {
  let timer: number | undefined;
  bus.subscribe(({ clockAt, play: { game } }) => {
    clearTimeout(timer);
    if (clockAt === null) return;
    timer = window.setTimeout(() => bus.dispatch({ type: 'tick' }), 1002 - (game.elapsed % 1000));
  });
  const report = () => bus.dispatch({ type: 'visibility', isHidden: document.hidden });
  document.addEventListener('visibilitychange', report);
  report();
}

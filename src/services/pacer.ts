import type { Bus } from '../play/bus';
import { hintVerdict } from '../play/hint';
import { SPEEDS } from '../play/settings';

const REPLAY_MS = 650;
/** Long enough for the thread to grow before its move is made. */
const SHOW_ME_MS = 850;

/** Beats time while a review plays or the solver shows its line. It rests under a sheet and in a hidden tab. */
export function runPacer(bus: Bus): void {
  let timer: number | undefined;
  bus.subscribe((state) => {
    const isPlaying = state.review ? state.review.isPlaying : state.isWatching && hintVerdict(state);
    if (isPlaying && !state.sheet && !state.hidden && !state.paused) {
      const beat = () => {
        timer = undefined;
        bus.dispatch({ type: 'beat' });
      };
      timer ??= window.setTimeout(
        beat,
        (state.review ? REPLAY_MS : SHOW_ME_MS) / SPEEDS[state.settings.speed],
      );
    } else {
      clearTimeout(timer);
      timer = undefined;
    }
  });
}

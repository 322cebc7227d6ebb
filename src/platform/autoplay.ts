import { isHome } from '../engine/pile';
import type { Bus } from '../play/bus';
import { hintedMove, hintVerdict } from '../play/hint';
import { reviewOf } from '../play/mode';
import { SPEEDS } from '../play/settings';

const REPLAY_MS = 650;
/** Long enough to follow the thread and read why. A card that only goes home needs no reading. */
const SHOW_ME_MS = 1400;

/** Beats time while a review plays or the solver shows its line. It rests under a sheet and in a hidden tab. */
export function runAutoplay(bus: Bus): void {
  let timer: number | undefined;
  bus.subscribe((state) => {
    const review = reviewOf(state);
    const isPlaying = review ? review.isPlaying : state.mode.kind === 'watching' && hintVerdict(state);
    if (isPlaying && !state.sheet && !state.isHidden) {
      const beat = () => {
        timer = undefined;
        bus.dispatch({ type: 'beat' });
      };
      timer ??= window.setTimeout(
        beat,
        (review || isHome(hintedMove(state)?.to ?? 0) ? REPLAY_MS : SHOW_ME_MS) /
          SPEEDS[state.settings.speed],
      );
    } else {
      clearTimeout(timer);
      timer = undefined;
    }
  });
}

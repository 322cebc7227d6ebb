import type { Bus } from '../../app/bus';
import { type Cue, cuesOf } from '../../app/cues';
import { isNewTable } from '../../contract/event';
import type { SoundPlayer } from './sound-player';

const TICK_MS = 8;

/** Plays each event's sounds, and the haptic tick of a landing. The game plays on without either. */
export function runSound(bus: Bus): void {
  let player: Promise<SoundPlayer | undefined> | undefined;
  let isTouch = false;
  let timers: number[] = [];
  let { volume } = bus.state().settings;

  const onGesture = (event: Event) => {
    isTouch = event instanceof PointerEvent && event.pointerType === 'touch';
    if (!bus.state().settings.sound) return;
    player ??= import('./sound-player')
      .then(({ SoundPlayer }) => new SoundPlayer())
      .catch(() => {
        // The next gesture tries again.
        player = undefined;
        return undefined;
      });
    void player.then((loaded) => loaded?.wake());
  };
  for (const type of ['pointerup', 'keydown']) window.addEventListener(type, onGesture, true);

  const perform = (cue: Cue) => {
    const { settings } = bus.state();
    if (cue.name === 'place' && isTouch && settings.vibrates) navigator.vibrate?.(TICK_MS);
    if (settings.sound) void player?.then((loaded) => loaded?.play(cue, settings.volume));
  };
  bus.subscribe((state, events) => {
    // A sample lets the player hear the volume being set.
    if (state.settings.volume !== volume) perform({ name: 'chime', after: 0 });
    volume = state.settings.volume;
    // The rest of a cascade falls silent when it is taken back.
    if (events.some((event) => isNewTable(event) || ['undone', 'restarted', 'retried'].includes(event.type)))
      timers.forEach(clearTimeout);
    const cues = events.flatMap((event) => cuesOf(event, state));
    if (cues.length > 0) timers = cues.map((cue) => window.setTimeout(perform, cue.after * 1000, cue));
  });
}

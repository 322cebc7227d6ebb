import { commandForKey, isRestOfMove } from '../input/keys';
import type { Bus } from '../play/bus';

/** The keys of one typed move come closer together than this. */
const ONE_BREATH_MS = 800;

/** Keys work anywhere outside a dialog or a text field. `step` takes the arrows. */
export function listenToKeys(bus: Bus, step: (key: string) => boolean): void {
  let last = { key: '', time: Number.NEGATIVE_INFINITY };
  window.addEventListener('keydown', (event) => {
    if (event.altKey || event.isComposing || event.key === 'Shift' || document.querySelector('dialog[open]'))
      return;
    const { key, shiftKey: shift, timeStamp: time } = event;
    const isSpare = time - last.time < ONE_BREATH_MS && isRestOfMove(bus.state(), last.key, key);
    last = { key: isSpare ? '' : key, time };
    if (isSpare) return;
    const control = event.ctrlKey || event.metaKey;
    const command = commandForKey(bus.state(), { key, shift, control });
    if (command || (!control && step(key))) event.preventDefault();
    const mayRepeat = command?.type === 'undo' || command?.type === 'redo';
    if (command && (mayRepeat || !event.repeat)) bus.dispatch(command);
  });
}

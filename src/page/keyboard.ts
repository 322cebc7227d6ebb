import type { Bus } from '../play/bus';
import { commandForKey } from '../present/keys';

/** Keys work anywhere outside a dialog or a text field. `step` takes the arrows. */
export function listenToKeys(bus: Bus, step: (key: string) => boolean): void {
  window.addEventListener('keydown', (event) => {
    if (event.altKey || event.isComposing || document.querySelector('dialog[open]')) return;
    const control = event.ctrlKey || event.metaKey;
    const command = commandForKey(bus.state(), { key: event.key, shift: event.shiftKey, control });
    if (command || (!control && step(event.key))) event.preventDefault();
    const mayRepeat = command?.type === 'undo' || command?.type === 'redo';
    if (command && (mayRepeat || !event.repeat)) bus.dispatch(command);
  });
}

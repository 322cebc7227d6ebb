import { commandAtWin, commandForKey, isRestOfMove, plainKey } from '../input/keys';
import type { Bus } from '../play/bus';
import { openSheet } from '../play/command';
import type { Piles } from './piles';

/** The keys of one typed move come closer together than this. */
const ONE_BREATH_MS = 800;

/** Keys work anywhere outside a dialog or a text field. The piles take the arrows. */
export function listenToKeys(bus: Bus, isUnderSheet: () => boolean, piles: Piles): void {
  let last = { key: '', time: Number.NEGATIVE_INFINITY };
  window.addEventListener('keydown', (event) => {
    if (!bus.state().isAtKeys && /^(Tab|Arrow)/.test(event.key)) bus.dispatch({ type: 'at-keys' });
    if (event.defaultPrevented || event.altKey || event.isComposing || event.key === 'Shift') return;
    const key = plainKey(event);
    const { shiftKey: shift, timeStamp: time } = event;
    const stroke = { key, shift, control: event.ctrlKey || event.metaKey, focus: piles.focused };
    if (isUnderSheet()) {
      // A sheet that is still loading cannot hear the keys that would close it.
      const closes = !document.querySelector('dialog[open]') && ['Escape', 'Enter', ' '].includes(key);
      const command = closes ? openSheet(null) : commandAtWin(bus.state(), stroke);
      if (!command) return;
      event.preventDefault();
      if (!event.repeat) bus.dispatch(command);
      return;
    }
    const previous = last.key;
    const isSpare = time - last.time < ONE_BREATH_MS && isRestOfMove(bus.state(), last.key, key);
    last = { key: isSpare ? '' : key, time };
    if (isSpare) return;
    const command = commandForKey(bus.state(), stroke, previous);
    // Shift+Enter with nothing to play must not press the button that has the focus.
    if (command || (shift && key === 'Enter') || (!stroke.control && piles.step(key))) event.preventDefault();
    const mayRepeat = command?.type === 'undo' || command?.type === 'redo';
    if (command && (mayRepeat || !event.repeat)) bus.dispatch(command);
  });
}

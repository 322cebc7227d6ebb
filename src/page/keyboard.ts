import type { Input, SendInput } from '../contract/input';
import type { Keystroke } from '../input/keys';
import { actionForKey, claimsKey, inputForKey, inputOverScreen, plainKey } from '../input/keys';
import { isRestOfMove } from '../input/typing';
import type { View } from '../layout/view';
import type { Piles } from './piles';

/** The keys of one typed move come closer together than this. */
const ONE_BREATH_MS = 800;

interface Listening {
  readonly view: () => View | undefined;
  readonly isUnderScreen: () => boolean;
  readonly piles: Piles;
  readonly send: SendInput;
}

/** Keys work anywhere outside a dialog or a text field. The piles take the arrows. */
export function listenToKeys({ view: currentView, isUnderScreen, piles, send }: Listening): void {
  let last = { key: '', time: Number.NEGATIVE_INFINITY };

  function underScreen(view: View, stroke: Keystroke, event: KeyboardEvent): void {
    // A screen that is still loading cannot hear the keys that would close it.
    const closes = !document.querySelector('dialog[open]') && ['Escape', 'Enter', ' '].includes(stroke.key);
    const input: Input | undefined = closes ? { type: 'back' } : inputOverScreen(view, stroke);
    if (!input) return;
    event.preventDefault();
    if (!event.repeat) send(input);
  }

  function atTable(view: View, stroke: Keystroke, event: KeyboardEvent): void {
    const { key, shift, control } = stroke;
    const previous = last.key;
    const isSpare = event.timeStamp - last.time < ONE_BREATH_MS && isRestOfMove(view.table, previous, key);
    last = { key: isSpare ? '' : key, time: event.timeStamp };
    const pressesButton = key === 'Enter' && !shift && event.target instanceof HTMLButtonElement;
    const worksList = key.length > 1 && key !== 'Escape' && event.target instanceof HTMLSelectElement;
    if (isSpare || pressesButton || worksList) return;
    const input = inputForKey(view, stroke, previous);
    // A key whose action is only disabled must not fall to the browser, or to the cards.
    const isClaimed = !!input || claimsKey(view, stroke);
    // Shift+Enter with nothing to play must not press the button that has the focus.
    if (isClaimed || (shift && key === 'Enter') || (!control && piles.step(key))) event.preventDefault();
    if (input && (!event.repeat || (input.type === 'action' && actionForKey(view, stroke)?.repeats)))
      send(input);
  }

  window.addEventListener('keydown', (event) => {
    const view = currentView();
    if (!view) return;
    if (!view.isAtKeys && /^(Tab|Arrow)/.test(event.key)) send({ type: 'at-keys' });
    if (event.defaultPrevented || event.altKey || event.isComposing || event.key === 'Shift') return;
    const control = event.ctrlKey || event.metaKey;
    const stroke = { key: plainKey(event), shift: event.shiftKey, control, focus: piles.focused };
    if (isUnderScreen()) underScreen(view, stroke, event);
    else atTable(view, stroke, event);
  });
}

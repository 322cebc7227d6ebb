import { isHandless } from './handless-presses';

const FIRST_MS = 450;
const SECOND_MS = 240;
const FASTEST_MS = 45;
const QUICKENING = 0.85;

/** Calls `act` ever more quickly while the button is held. The click that ends such a hold is dropped. */
export function repeatWhileHeld(element: HTMLElement, act: () => void): void {
  let timer = 0;
  let repeats = 0;
  const repeat = () => {
    timer = window.setTimeout(repeat, Math.max(FASTEST_MS, SECOND_MS * QUICKENING ** repeats++));
    act();
  };
  const stop = () => clearTimeout(timer);
  element.addEventListener('pointerdown', ({ button }) => {
    stop();
    repeats = 0;
    if (button === 0) timer = window.setTimeout(repeat, FIRST_MS);
  });
  // On the window, since the button may be gone by then.
  for (const type of ['pointerup', 'pointercancel', 'blur']) window.addEventListener(type, stop);
  element.addEventListener('pointerleave', stop);
  element.addEventListener(
    'click',
    (event) => repeats > 0 && !isHandless(event) && event.stopImmediatePropagation(),
    true,
  );
}

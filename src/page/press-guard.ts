import { isSoonAfter, MOST_PRESSES, sampleOf, slopOf } from '../input/repeats';
import type { Sample } from '../input/velocity';
import { isHandless } from './handless-presses';

/** The two taps of a double tap can land this far apart. */
const FINGER_RADIUS = 28;

/** What a press on an element would work: a control, a sheet's paper, or the table with all its cards. */
function surfaceOf(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  const control =
    target.closest('label') ?? target.closest('button:not([data-pile] *), input, select, textarea');
  return control ?? target.closest('.sheet, dialog, #root');
}

/** A button whose words have changed is another button, unless it is a switch. */
const wordsOn = (surface: Element | null): string | null =>
  surface?.matches('button:not([aria-pressed])') ? surface.textContent : null;

/** The two presses of a doubled Enter come closer together than this. */
const DOUBLED_MS = 400;

const swallow = (event: Event) => {
  event.stopImmediatePropagation();
  event.preventDefault();
};

/** A held Enter works only what it began on. The victory scene comes unasked, so it is deaf to a doubled one too. */
export function guardEnter(): void {
  let first: KeyboardEvent | undefined;
  const isInVictory = ({ target }: Event) =>
    target instanceof Element && !!target.closest('[data-sheet="victory"]');
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Enter') return;
    const hasCome = !!first && isInVictory(event) && !isInVictory(first);
    const isDoubled = hasCome && event.timeStamp - (first?.timeStamp ?? 0) < DOUBLED_MS;
    if (isDoubled || (event.repeat && event.target !== first?.target)) swallow(event);
    else first = event;
  };
  window.addEventListener('keydown', onKey, true);
}

/**
 * Whatever appears or shifts under a finger is deaf to the rest of that gesture: the click of the press that
 * is under way, and the further presses of a double or triple tap. It listens before any control can.
 */
export function guardPresses(): void {
  let last: (Sample & { readonly surface: Element | null; readonly words: string | null }) | undefined;
  let press: { readonly surface: Element | null; readonly isStray: boolean } | undefined;
  let count = 0;

  const onDown = (event: PointerEvent) => {
    if (!event.isPrimary || event.button !== 0) return;
    const at = sampleOf(event);
    const surface = surfaceOf(event.target);
    const words = wordsOn(surface);
    const radius = event.pointerType === 'mouse' ? slopOf('mouse').repeat : FINGER_RADIUS;
    // A neighbour that was there all along may be pressed as quickly as the player likes.
    const hasMoved =
      !!last &&
      surface !== last.surface &&
      surfaceOf(document.elementFromPoint(last.x, last.y)) !== last.surface;
    const hasNewWords = surface === last?.surface && words !== last.words;
    const isStray = (hasMoved || hasNewWords) && isSoonAfter(last, at, radius) && count < MOST_PRESSES;
    count = isStray ? count + 1 : 1;
    last = isStray && last ? { ...last, ...at } : { ...at, surface, words };
    press = { surface, isStray };
    if (isStray) swallow(event);
  };
  const onClick = (event: MouseEvent) => {
    if (!press || isHandless(event)) return;
    const surface = surfaceOf(event.target);
    // A sheet does not change in mid-press, and there a browser may give a near miss to the nearest control.
    const isInOneSheet = !!surface?.closest('dialog')?.contains(press.surface);
    const hasAppeared = surface !== press.surface && !isInOneSheet;
    if (press.isStray || hasAppeared) swallow(event);
  };

  window.addEventListener('pointerdown', onDown, true);

  window.addEventListener('click', onClick, true);
  // A key is a new intention.
  window.addEventListener(
    'keydown',
    () => {
      last = undefined;
    },
    true,
  );
}

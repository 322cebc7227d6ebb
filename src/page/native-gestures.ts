import { setAttribute } from './dom';

/** Keeps the browser's own gestures off the table, but for the pinch that undoes a zoom made on a sheet. */
export function tameNativeGestures(root: HTMLElement): void {
  const isZoomed = () => (window.visualViewport?.scale ?? 1) > 1.01;
  window.visualViewport?.addEventListener('resize', () => setAttribute(root, 'data-zoomed', isZoomed()));
  root.addEventListener('contextmenu', (event) => event.preventDefault());
  // Safari pinches whatever `touch-action` says.
  root.addEventListener('gesturestart', (event) => isZoomed() || event.preventDefault());
  // Otherwise Chromium takes a fast flick for a fling, and withholds the next tap's click to stop it.
  root.addEventListener('touchmove', (event) => event.cancelable && !isZoomed() && event.preventDefault(), {
    passive: false,
  });
}

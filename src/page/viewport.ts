import type { Viewport } from '../layout/frame';
import { rect } from '../layout/geometry';
import { html } from './dom';

/** Smaller than this, the table is laid out at this size and cut off. */
const NARROWEST = 240;
const LOWEST = 120;

/** Measures the window now, and again whenever its size, zoom or preferences change. */
export function watchViewport(root: HTMLElement, onChange: (viewport: Viewport) => void): Viewport {
  const safeArea = root.appendChild(html('div', { class: 'safe-area' }));
  const motion = matchMedia('(prefers-reduced-motion: reduce)');
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const touch = matchMedia('(pointer: coarse)');
  const measure = (): Viewport => {
    const { width, height } = root.getBoundingClientRect();
    const safe = safeArea.getBoundingClientRect();
    return {
      width: Math.max(width, NARROWEST),
      height: Math.max(height, LOWEST),
      ratio: devicePixelRatio,
      safe: rect(safe.x, safe.y, Math.max(safe.width, NARROWEST), Math.max(safe.height, LOWEST)),
      reducesMotion: motion.matches,
      isDark: dark.matches,
      isTouch: touch.matches,
    };
  };

  let current = measure();
  const check = () => {
    const next = measure();
    if (JSON.stringify(next) === JSON.stringify(current)) return;
    current = next;
    onChange(next);
  };
  // Moving to a screen of another density resizes nothing, and only a query on the old ratio tells.
  const watchRatio = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    for (const listener of [check, watchRatio]) query.addEventListener('change', listener, { once: true });
  };
  watchRatio();
  new ResizeObserver(check).observe(safeArea);
  window.addEventListener('resize', check);
  for (const query of [motion, dark, touch]) query.addEventListener('change', check);
  return current;
}

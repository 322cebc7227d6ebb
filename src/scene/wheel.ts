import type { SendInput } from '../contract/input';
import type { GesturePreview } from './gesture-preview';

/** The pixels in a wheel's step, by `deltaMode`: a pixel, a line and a page. */
const STEPS = [1, 16, 400];

/** A wheel or a trackpad slides a table that is wider than the window. Most wheels turn only one way, so either does. */
export function slideByWheel(element: HTMLElement, preview: GesturePreview, send: SendInput): void {
  const slide = (event: WheelEvent) => {
    // With Ctrl it is the browser's zoom.
    if (preview.view().frame.overflow === 0 || event.ctrlKey) return;
    // A trackpad's sideways swipe would otherwise go Back.
    event.preventDefault();
    const turn = Math.abs(event.deltaX) > Math.abs(event.deltaY) ? event.deltaX : event.deltaY;
    preview.slide(preview.pan + turn * STEPS[event.deltaMode]);
    send({ type: 'pan', to: preview.pan });
  };
  element.addEventListener('wheel', slide, { passive: false });
}

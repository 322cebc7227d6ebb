import { distance } from '../layout/geometry';
import type { Sample } from './velocity';

/** The presses of a double click or a double tap begin within this time of each other. */
const REPEAT_MS = 500;

/** How far a press may drift and still be a tap, and how near a second one must be to repeat it. */
export const slopOf = (pointerType: string): { drift: number; repeat: number } =>
  pointerType === 'mouse' ? { drift: 10, repeat: 6 } : { drift: 14, repeat: 16 };

export const isRepeat = (last: Sample | undefined, press: Sample, radius: number): boolean =>
  !!last && press.time - last.time <= REPEAT_MS && distance(last, press) <= radius;

/** The event's own timestamp is when the finger moved, however late the page hears of it. */
export const sampleOf = (event: { clientX: number; clientY: number; timeStamp: number }): Sample => ({
  x: event.clientX,
  y: event.clientY,
  time: event.timeStamp,
});

import { distance } from '../layout/geometry';
import type { Sample } from './velocity';

/** The presses of a double click or a double tap begin within this time of each other. */
const REPEAT_MS = 500;

/** Presses that follow each other sooner than this are one gesture, whatever came before. */
const QUICK_MS = 300;
/** No gesture has more presses than a triple click. */
export const MOST_PRESSES = 3;

/** How far a press may drift and still be a tap, and how near a second one must be to repeat it. */
export const slopOf = (pointerType: string): { drift: number; repeat: number } =>
  pointerType === 'mouse' ? { drift: 10, repeat: 6 } : { drift: 14, repeat: 16 };

export const isSoonAfter = (last: Sample | undefined, press: Sample, radius: number): boolean =>
  !!last && press.time - last.time <= REPEAT_MS && distance(last, press) <= radius;

/** A press, as part of a single, double or triple tap. */
export interface CountedPress extends Sample {
  /** 1 for the first of its gesture. */
  readonly count: number;
  /** The player is tapping this spot in a steady beat, so the next beat is a tap of its own. */
  readonly isSteady: boolean;
}

/** Only a second press may come slowly. So steady taps all count from the third on, and so does another double click. */
export function countPress(last: CountedPress | undefined, press: Sample, radius: number): CountedPress {
  if (!last || !isSoonAfter(last, press, radius)) return { ...press, count: 1, isSteady: false };
  const isQuick = press.time - last.time <= QUICK_MS;
  const isRepeat = isQuick ? last.count < MOST_PRESSES : last.count === 1 && !last.isSteady;
  return { ...press, count: isRepeat ? last.count + 1 : 1, isSteady: !isRepeat && !isQuick };
}

/** The event's own timestamp is when the finger moved, however late the page hears of it. */
export const sampleOf = (event: { clientX: number; clientY: number; timeStamp: number }): Sample => ({
  x: event.clientX,
  y: event.clientY,
  time: event.timeStamp,
});

// Reads down one heap, and says where its cards lie and what each looks like.

import type { Heap } from './finder';
import { type Network, run, valuesAt } from './network';
import type { Area, Picture } from './picture';
import { cutStrip, STRIP_CARD_WIDTH } from './strip';
import { costsOf, median, steps, upTo } from './sums';

/** As in training/namer.py: the pixels to a row, and the order of a row's numbers. */
const ROW = 4;
const PRESENCE = 0;
const OFFSET = 1;
const RANKS = [2, 15] as const;
const SUITS = [15, 19] as const;
const LOOK = [19, 27] as const;

/** These are in card widths. A strip begins this far above its heap. */
const HEADROOM = 0.25;
const LEAST_STEP = 0.11;
const GREATEST_STEP = 1.2;
/** From a card's top edge to the row that it is found in. */
const USUAL_DEPTH = 0.12;

const FAINTEST = -4;
/** What keeping to its column's spacing adds to the odds of a faint card, and what breaking it takes away. */
const REGULARITY = 2.5;

/** A place where there may be a card. */
export interface Sighting {
  /** What shows of the card, in the picture's pixels. */
  readonly area: Area;
  /** The logarithm of the odds that there is one. */
  readonly presence: number;
  readonly rankCosts: readonly number[];
  readonly suitCosts: readonly number[];
  /** Within one picture, cards of one suit have about the same look. */
  readonly look: readonly number[];
}

/** `depth` is beneath the heap's top, in card widths. */
interface Peak {
  readonly depth: number;
  readonly presence: number;
}

const depthOfRow = (row: number): number => ((row + 0.5) * ROW) / STRIP_CARD_WIDTH - HEADROOM;
const rowAt = (depth: number): number => Math.floor(((depth + HEADROOM) * STRIP_CARD_WIDTH) / ROW);

/** The rows that look most like a card, from the top down to the first gap that is too long for a column. */
function peaksOf(rows: readonly Float32Array[]): Peak[] {
  const all = rows
    .map((row, index) => ({ depth: depthOfRow(index + row[OFFSET]), presence: row[PRESENCE] }))
    .filter(({ presence, depth }) => presence > FAINTEST && depth > -0.15)
    .sort((a, b) => b.presence - a.presence);
  const peaks: Peak[] = [];
  for (const peak of all)
    if (peaks.every(({ depth }) => Math.abs(depth - peak.depth) > LEAST_STEP)) peaks.push(peak);
  peaks.sort((a, b) => a.depth - b.depth);
  const gap = steps([-USUAL_DEPTH, ...peaks.map(({ depth }) => depth)]).findIndex(
    (step) => step > GREATEST_STEP,
  );
  return gap < 0 ? peaks : peaks.slice(0, gap);
}

/** The cards of a column are evenly spaced, which tells a faint one from a stray mark, and shows where one was missed. */
function evened(peaks: readonly Peak[]): Peak[] {
  const clear = peaks.filter(({ presence }) => presence > 0).map(({ depth }) => depth);
  if (clear.length < 3) return [...peaks];
  const step = median(steps(clear));
  const isAt = (depth: number, other: number) => Math.abs(depth - other) < 0.2 * step;
  const keepsStep = ({ depth }: Peak) => clear.some((other) => isAt(Math.abs(other - depth), step));
  const missed = [
    ...clear.filter((depth, index) => isAt(clear[index + 1] - depth, 2 * step)).map((depth) => depth + step),
    clear[0] - step,
  ]
    .filter((depth) => depth > 0 && !peaks.some((peak) => isAt(peak.depth, depth)))
    .map((depth) => ({ depth, presence: 0 }));
  return [
    ...peaks.map((peak) => ({
      ...peak,
      presence: peak.presence + (keepsStep(peak) ? REGULARITY : -REGULARITY),
    })),
    ...missed,
  ].sort((a, b) => a.depth - b.depth);
}

export function sightingsIn(
  namer: Network,
  picture: Picture,
  { centre, top, foot, width }: Heap,
): Sighting[] {
  const length = Math.max((foot - top) / width, 1.2);
  const strip = cutStrip(
    picture,
    { centre, top: top - HEADROOM * width, cardWidth: width },
    ROW * rowAt(length),
  );
  const result = run(namer, strip);
  const rows = upTo(result.height).map((row) => valuesAt(result, 0, row));
  const peaks = evened(peaksOf(rows));
  return peaks.map(({ depth, presence }, index) => {
    const numbers = (range: readonly [number, number]) => [
      ...rows[Math.min(rowAt(depth), rows.length - 1)].subarray(...range),
    ];
    const next = peaks.slice(index + 1).find((peak) => peak.presence > 0);
    const height = next ? next.depth - depth : 0.6;
    return {
      area: { x: centre - width / 2, y: top + (depth - USUAL_DEPTH) * width, width, height: height * width },
      presence,
      rankCosts: costsOf(numbers(RANKS)),
      suitCosts: costsOf(numbers(SUITS)),
      look: numbers(LOOK),
    };
  });
}

// Picks the columns' heaps out of the finder's: they begin on one line, are one width, and are evenly spaced.

import type { Heap } from './finder';
import { best, mean, median, steps, sum, upTo } from './sums';

export const MOST_COLUMNS = 10;
/** Less than this is something else, or cards that are too small to be seen yet. */
const LEAST_WEIGHT = 2;

export interface Row {
  readonly heaps: readonly Heap[];
  readonly grid: Grid;
  readonly top: number;
  readonly cardWidth: number;
}

const lengthOf = ({ top, foot, width, isEmpty }: Heap): number => (isEmpty ? 0 : (foot - top) / width);
/** More than one card lies in it. */
export const isFanned = (heap: Heap): boolean => lengthOf(heap) > 1.9;
/** A fanned pile counts for far more than single cards, of which the row of cells has up to eight. */
const weightOf = (heaps: readonly Heap[]): number =>
  sum(heaps.map((heap) => (heap.isEmpty ? 0.1 : Math.max(0.3, lengthOf(heap) - 1.3))));

export const isAsWide = (heap: Heap, width: number, slack: number): boolean =>
  Math.abs(Math.log(heap.width / width)) < slack;

const rowOf = (heaps: readonly Heap[], { top, width }: Heap): Heap[] =>
  heaps
    .filter((heap) => Math.abs(heap.top - top) < 0.35 * width && isAsWide(heap, width, 0.22))
    .sort((a, b) => a.centre - b.centre);

/** Evenly spaced places, numbered from the one at `origin`. */
interface Grid {
  readonly origin: number;
  readonly pitch: number;
}

export const placeOf = ({ origin, pitch }: Grid, { centre }: Heap): number =>
  Math.round((centre - origin) / pitch);
export const centreOf = ({ origin, pitch }: Grid, place: number): number => origin + place * pitch;
const onGrid = (grid: Grid, row: readonly Heap[]): Heap[] =>
  row.filter((heap) => Math.abs(centreOf(grid, placeOf(grid, heap)) - heap.centre) < 0.2 * heap.width);

/** The straight line that best fits the heaps' places. */
function refined(grid: Grid, heaps: readonly Heap[]): Grid {
  const places = heaps.map((heap) => placeOf(grid, heap));
  const middle = mean(places);
  const spread = sum(places.map((place) => (place - middle) ** 2));
  const pitch =
    sum(heaps.map(({ centre }, index) => centre * (places[index] - middle))) / spread || grid.pitch;
  return { origin: mean(heaps.map(({ centre }) => centre)) - middle * pitch, pitch };
}

/** Any two heaps may be so many places apart. Of the grids that fit as many, the widest is the true one. */
function gridOf(row: readonly Heap[], width: number): Grid | undefined {
  const grids = row.flatMap((left) =>
    row.flatMap((right) =>
      upTo(MOST_COLUMNS - 1)
        .map((between) => ({ origin: left.centre, pitch: (right.centre - left.centre) / (between + 1) }))
        .filter(({ pitch }) => pitch > 0.9 * width && pitch < 2.8 * width),
    ),
  );
  const neighbours = steps(row.map(({ centre }) => centre));
  const grid = best(grids, (each) => {
    const fitting = onGrid(each, row).filter((heap) => Math.abs(placeOf(each, heap)) < MOST_COLUMNS);
    const agreeing = neighbours.filter((step) => Math.abs(step - each.pitch) < 0.15 * width);
    return weightOf(fitting) + 0.3 * agreeing.length + (0.01 * each.pitch) / width;
  });
  return grid && refined(grid, onGrid(grid, row));
}

export function columnsRow(heaps: readonly Heap[]): Row | undefined {
  const rows = heaps.filter(isFanned).map((heap) => rowOf(heaps, heap));
  const row = best(rows, weightOf) ?? [];
  const full = row.filter(({ isEmpty }) => !isEmpty);
  const cardWidth = median(full.map(({ width }) => width));
  const grid = gridOf(row, cardWidth);
  if (!grid || weightOf(onGrid(grid, row)) < LEAST_WEIGHT) return undefined;
  return { heaps: onGrid(grid, row), grid, top: median(full.map(({ top }) => top)), cardWidth };
}

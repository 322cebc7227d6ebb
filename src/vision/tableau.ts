// Picks the columns out of the finder's heaps: they begin on one line, are one width, and are evenly spaced.

import type { Heap } from './finder';
import { best, mean, median, steps, sum, upTo } from './sums';

/** All but Seahaven Towers have the first number. */
export const USUAL_COLUMNS = 8;
const MOST_COLUMNS = 10;
/** Less than this is something else, or cards that are too small to be seen yet. */
const LEAST_WEIGHT = 2;

export interface Tableau {
  readonly columns: readonly Heap[];
  /** The cells and foundations, wherever the program puts them. */
  readonly others: readonly Heap[];
  readonly cardWidth: number;
}

const lengthOf = ({ top, foot, width, isEmpty }: Heap): number => (isEmpty ? 0 : (foot - top) / width);
/** More than one card lies in it. */
export const isFanned = (heap: Heap): boolean => lengthOf(heap) > 1.9;
/** A fanned pile counts for far more than single cards, of which the row of cells has up to eight. */
const weightOf = (heaps: readonly Heap[]): number =>
  sum(heaps.map((heap) => (heap.isEmpty ? 0.1 : Math.max(0.3, lengthOf(heap) - 1.3))));

const isAsWide = (heap: Heap, width: number, slack: number): boolean =>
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

const placeOf = ({ origin, pitch }: Grid, { centre }: Heap): number => Math.round((centre - origin) / pitch);
const centreOf = ({ origin, pitch }: Grid, place: number): number => origin + place * pitch;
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

/** An empty column may have no outline. Then the columns are taken to be centred, under the cells or in the picture. */
function firstPlace(grid: Grid, heaps: readonly Heap[], count: number, middle: number): number {
  const last = placeOf(grid, heaps[heaps.length - 1]);
  const lowest = placeOf(grid, heaps[0]) - count + 1;
  const firsts = upTo(last - lowest + 1).map((index) => lowest + index);
  const scoreOf = (first: number) => {
    const within = heaps.filter(
      (heap) => placeOf(grid, heap) >= first && placeOf(grid, heap) < first + count,
    );
    const offCentre = Math.abs(centreOf(grid, first + (count - 1) / 2) - middle) / grid.pitch;
    return weightOf(within) - 0.01 * offCentre;
  };
  return best(firsts, scoreOf) ?? 0;
}

function middleOf(heaps: readonly Heap[]): number {
  const centres = heaps.map(({ centre }) => centre);
  return (Math.min(...centres) + Math.max(...centres)) / 2;
}

/** The heaps that begin on the columns' line, and keep to their spacing. */
interface Row {
  readonly heaps: readonly Heap[];
  readonly grid: Grid;
  readonly top: number;
  readonly cardWidth: number;
}

function columnsRow(heaps: readonly Heap[]): Row | undefined {
  const rows = heaps.filter(isFanned).map((heap) => rowOf(heaps, heap));
  const row = best(rows, weightOf) ?? [];
  const full = row.filter(({ isEmpty }) => !isEmpty);
  const cardWidth = median(full.map(({ width }) => width));
  const grid = gridOf(row, cardWidth);
  return grid && { heaps: onGrid(grid, row), grid, top: median(full.map(({ top }) => top)), cardWidth };
}

/** A column that the finder has missed, or taken for an empty one, is read as far down as the longest. */
function columnAt({ heaps, grid, top, cardWidth }: Row, place: number): Heap {
  const found = heaps.find((heap) => placeOf(grid, heap) === place && !heap.isEmpty);
  const reach = found?.reach ?? Math.max(...heaps.map((heap) => heap.reach));
  return { centre: centreOf(grid, place), top, foot: reach, reach, width: cardWidth, isEmpty: !found };
}

const liesIn = (heap: Heap, { centre, top, foot, width, isEmpty }: Heap): boolean =>
  Math.abs(heap.centre - centre) < 0.6 * width &&
  heap.top > top - 0.6 * width &&
  heap.top < (isEmpty ? top + width : foot - 0.3 * width);

/** With ten columns first, where there may be so many. What looks like a ninth may be cells that lie at the side. */
export function tableausOf(heaps: readonly Heap[], pictureWidth: number): Tableau[] {
  const row = columnsRow(heaps);
  if (!row || weightOf(row.heaps) < LEAST_WEIGHT) return [];
  const { grid, top, cardWidth } = row;
  const near = heaps.filter(
    (heap) =>
      isAsWide(heap, cardWidth, 0.5) &&
      Math.abs(heap.centre - middleOf(row.heaps)) < (MOST_COLUMNS / 2 + 2) * grid.pitch &&
      heap.top > top - 5 * cardWidth,
  );
  const above = near.filter((heap) => heap.top < top - cardWidth);
  const middle = above.length >= 6 ? middleOf(above) : pictureWidth / 2;
  const fanned = row.heaps.filter(isFanned).map((heap) => placeOf(grid, heap));
  const isWide = Math.max(...fanned) - Math.min(...fanned) >= USUAL_COLUMNS;
  return (isWide ? [MOST_COLUMNS, USUAL_COLUMNS] : [USUAL_COLUMNS]).map((count) => {
    const first = firstPlace(grid, row.heaps, count, middle);
    const columns = upTo(count).map((index) => columnAt(row, first + index));
    const others = near.filter((heap) => !columns.some((column) => liesIn(heap, column)));
    return { columns, others, cardWidth };
  });
}

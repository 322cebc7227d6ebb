// Reads the columns and the places around them. A toolbar or cells at the side may pass for a column, until it is read.

import type { Heap } from './finder';
import type { Sighting } from './namer';
import { centreOf, isAsWide, isFanned, MOST_COLUMNS, placeOf, type Row } from './row';
import { best, mean, sum, upTo } from './sums';

/** All but Seahaven Towers have so many. */
const USUAL_COLUMNS = 8;
/** Ten columns must have this many cards more than the best eight of them. */
const CARDS_FOR_TEN = 2.5;
/** Eight cells, four foundations and a few false ones. The finder lists its surest first. */
const MOST_OTHERS = 16;
/** A sighting with more presence than this is hardly ever false. */
const SURE = 5;

export interface Tableau {
  readonly byColumn: readonly (readonly Sighting[])[];
  /** The cells and foundations, wherever the program puts them, and the cards that lie there. */
  readonly others: readonly Heap[];
  readonly elsewhere: readonly Sighting[];
  readonly cardWidth: number;
}

type Look = (heap: Heap) => Sighting[];

function middleOf(heaps: readonly Heap[]): number {
  const centres = heaps.map(({ centre }) => centre);
  return (Math.min(...centres) + Math.max(...centres)) / 2;
}

/** A column that the finder has missed, or taken for an empty one, is read as far down as the longest. */
function columnAt({ heaps, grid, top, cardWidth }: Row, place: number): Heap {
  const found = heaps.find((heap) => placeOf(grid, heap) === place && !heap.isEmpty);
  const reach = found?.reach ?? Math.max(...heaps.map((heap) => heap.reach));
  return { centre: centreOf(grid, place), top, foot: reach, reach, width: cardWidth, isEmpty: !found };
}

/** Each place is read once, and an empty one no further than its head. */
function columnReader(row: Row, look: Look): (place: number) => Sighting[] {
  const known = new Map<number, Sighting[]>();
  const read = (column: Heap) =>
    column.isEmpty && look({ ...column, foot: column.top }).length === 0 ? [] : look(column);
  return (place) => {
    const sightings = known.get(place) ?? read(columnAt(row, place));
    known.set(place, sightings);
    return sightings;
  };
}

/** The places with the most cards. An empty column may have no outline, and then the columns are taken to be centred. */
function placesOfColumns(
  { heaps, grid }: Row,
  readColumn: (place: number) => Sighting[],
  middle: number,
): number[] {
  const found = heaps.map((heap) => placeOf(grid, heap));
  const tried = upTo(found[found.length - 1] - found[0] + 3).map((index) => found[0] - 1 + index);
  const cardsAt = (place: number) =>
    tried.includes(place) ? readColumn(place).filter(({ presence }) => presence > SURE).length : 0;
  const spans = [USUAL_COLUMNS, MOST_COLUMNS].flatMap((count) =>
    upTo(tried.length + count).map((shift) => upTo(count).map((index) => tried[0] - count + shift + index)),
  );
  const scoreOf = (places: readonly number[]) => {
    const offCentre = Math.abs(centreOf(grid, mean(places)) - middle) / grid.pitch;
    const outlined = places.filter((place) => found.includes(place)).length;
    const penalty = places.length === MOST_COLUMNS ? CARDS_FOR_TEN : 0;
    return sum(places.map(cardsAt)) - penalty + 0.1 * outlined - 0.01 * offCentre;
  };
  return best(spans, scoreOf) ?? [];
}

const liesIn = (heap: Heap, { centre, top, foot, width, isEmpty }: Heap): boolean =>
  Math.abs(heap.centre - centre) < 0.6 * width &&
  heap.top > top - 0.6 * width &&
  heap.top < (isEmpty ? top + width : foot - 0.3 * width);

function cardsOfOther(heap: Heap, cardWidth: number, look: Look): Sighting[] {
  // The cards of the columns are measured better, and the others are usually as wide.
  const sightings = look(isAsWide(heap, cardWidth, 0.07) ? { ...heap, width: cardWidth } : heap);
  const surest = best(sightings, ({ presence }) => presence);
  return isFanned(heap) || !surest ? sightings : [surest];
}

export function tableauOf(row: Row, heaps: readonly Heap[], pictureWidth: number, look: Look): Tableau {
  const { grid, top, cardWidth } = row;
  const near = heaps.filter(
    (heap) =>
      isAsWide(heap, cardWidth, 0.5) &&
      Math.abs(heap.centre - middleOf(row.heaps)) < (MOST_COLUMNS / 2 + 2) * grid.pitch &&
      heap.top > top - 5 * cardWidth,
  );
  const above = near.filter((heap) => heap.top < top - cardWidth);
  const readColumn = columnReader(row, look);
  const places = placesOfColumns(row, readColumn, above.length >= 6 ? middleOf(above) : pictureWidth / 2);
  const others = near.filter((heap) => !places.some((place) => liesIn(heap, columnAt(row, place))));
  const filled = others.filter(({ isEmpty }) => !isEmpty).slice(0, MOST_OTHERS);
  return {
    byColumn: places.map(readColumn),
    others,
    elsewhere: filled.flatMap((heap) => cardsOfOther(heap, cardWidth, look)),
    cardWidth,
  };
}

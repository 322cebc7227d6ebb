// Programs put the cells on either side of the foundations, or somewhere else. So each way is tried, and the cards decide.

import { FIRST_CELL, type Pile } from '../engine/pile';
import { MOST_CELLS } from '../engine/rules';
import type { SpotKind } from './assignment';
import type { Heap } from './finder';
import type { Area } from './picture';

const GROUP = 4;
/** What it costs to suppose that a row of eight places is not four cells beside four foundations. */
const UNUSUAL = 5;

/** One guess at what the places outside the columns are. */
export interface Arrangement {
  /** For each of their cards. */
  readonly kinds: readonly SpotKind[];
  /** The cell that each lies in, where the row shows that. */
  readonly cells?: readonly Pile[];
  readonly cost: number;
}

/** The places of the highest row, from the left. A ninth in the middle is an ornament. */
function topRow(heaps: readonly Heap[]): Heap[] {
  const top = Math.min(...heaps.map((heap) => heap.top));
  const row = heaps.filter((heap) => heap.top < top + heap.width / 2).sort((a, b) => a.centre - b.centre);
  return row.length === 2 * GROUP + 1 ? row.toSpliced(GROUP, 1) : row;
}

export function arrangementsOf(areas: readonly Area[], heaps: readonly Heap[]): Arrangement[] {
  const row = topRow(heaps);
  const any = { kinds: areas.map(() => 'either' as const), cost: UNUSUAL };
  if (row.length !== 2 * GROUP) return [any];
  const places = areas.map(({ x, y, width }) =>
    row.findIndex(({ centre, top }) => centre > x && centre < x + width && Math.abs(top - y) < width),
  );
  const withCellsIn = (half: number): Arrangement => ({
    kinds: places.map((place) =>
      place < 0 ? 'either' : Math.floor(place / GROUP) === half ? 'cell' : 'foundation',
    ),
    cells: places.map((place) => FIRST_CELL + (place % GROUP)),
    cost: 0,
  });
  return [withCellsIn(0), withCellsIn(1), any];
}

/** The cell of each place that is one. Where the row does not show them, they are filled from the left. */
export function cellsAmong(
  { kinds, cells }: Arrangement,
  areas: readonly Area[],
  holdsCardInPlay: (index: number) => boolean,
): (Pile | undefined)[] {
  const unplaced = areas.filter((_, index) => kinds[index] === 'either' && holdsCardInPlay(index));
  if (cells && unplaced.length === 0)
    return kinds.map((kind, index) => (kind === 'cell' ? cells[index] : undefined));
  const filled = areas.filter((area, index) => kinds[index] === 'cell' || unplaced.includes(area));
  const inOrder = filled.sort((a, b) => a.x - b.x).slice(0, MOST_CELLS);
  return areas.map((area) => (inOrder.includes(area) ? FIRST_CELL + inOrder.indexOf(area) : undefined));
}

// From pixels to a table. docs/screenshots.md tells the method.

import { isColumn } from '../engine/pile';
import { findHeaps, type Heap } from './finder';
import { interpret } from './interpret';
import { type Sighting, sightingsIn } from './namer';
import type { Network } from './network';
import type { Picture } from './picture';
import type { Reading } from './reading';
import { best } from './sums';
import { isFanned, type Tableau, tableausOf, USUAL_COLUMNS } from './tableau';

export interface Networks {
  readonly finder: Network;
  readonly namer: Network;
}

/** The widths to which a picture is reduced, one after another. The last finds a small window on a large desktop. */
const SEARCH_WIDTHS = [300, 600, 1200];
const MOST_SEARCHED_PIXELS = 1_000_000;
/** The finder measures best when a card is about this wide. */
const BEST_WIDTH = { least: 19, usual: 27, most: 40 };
/** Eight cells, four foundations and a few false ones. The finder lists its surest first. */
const MOST_OTHERS = 16;

function* tableaus(finder: Network, picture: Picture): Generator<Tableau> {
  const search = (scale: number) =>
    (picture.width * picture.height) / scale ** 2 > MOST_SEARCHED_PIXELS
      ? []
      : tableausOf(findHeaps(finder, picture, scale), picture.width);
  let tried = Number.POSITIVE_INFINITY;
  for (const width of SEARCH_WIDTHS) {
    const scale = picture.width / width;
    const found = scale < tried / 1.4 ? search(scale) : [];
    if (found.length === 0) continue;
    const { cardWidth } = found[0];
    const isWellSeen = cardWidth / scale >= BEST_WIDTH.least && cardWidth / scale <= BEST_WIDTH.most;
    tried = isWellSeen ? scale : cardWidth / BEST_WIDTH.usual;
    yield* isWellSeen ? found : search(tried);
  }
}

function sightingsInColumn(namer: Network, picture: Picture, column: Heap): Sighting[] {
  const seemsBare = () => sightingsIn(namer, picture, { ...column, foot: column.top }).length === 0;
  return column.isEmpty && seemsBare() ? [] : sightingsIn(namer, picture, column);
}

function sightingsElsewhere(namer: Network, picture: Picture, { others, cardWidth }: Tableau): Sighting[] {
  return others
    .filter(({ isEmpty }) => !isEmpty)
    .slice(0, MOST_OTHERS)
    .flatMap((heap) => {
      // The cards of the columns are measured better, and the others are usually as wide.
      const width = Math.abs(heap.width / cardWidth - 1) < 0.07 ? cardWidth : heap.width;
      const sightings = sightingsIn(namer, picture, { ...heap, width });
      return isFanned(heap) ? sightings : (best(sightings, ({ presence }) => presence) ?? []);
    });
}

function readTableau(namer: Network, picture: Picture, tableau: Tableau): Reading | undefined {
  const byColumn = tableau.columns.map((column) => sightingsInColumn(namer, picture, column));
  if (byColumn.flat().length === 0) return undefined;
  const reading = interpret(byColumn, sightingsElsewhere(namer, picture, tableau), tableau);
  return reading && usesItsColumns(reading) ? reading : undefined;
}

/** There are more than eight columns only if the cards need them. */
function usesItsColumns({ columns, spots }: Reading): boolean {
  const piles = spots
    .filter(({ pile, choices }) => isColumn(pile) && choices[0] !== null)
    .map(({ pile }) => pile);
  return columns === USUAL_COLUMNS || Math.max(...piles) - Math.min(...piles) >= USUAL_COLUMNS;
}

/** Nothing, where the picture shows no FreeCell table. */
export function readPicture({ finder, namer }: Networks, picture: Picture): Reading | undefined {
  for (const tableau of tableaus(finder, picture)) {
    const reading = readTableau(namer, picture, tableau);
    if (reading) return reading;
  }
  return undefined;
}

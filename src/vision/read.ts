// From pixels to a table. docs/screenshots.md tells the method.

import { findHeaps, type Heap } from './finder';
import { interpret } from './interpret';
import { sightingsIn } from './namer';
import type { Network } from './network';
import type { Picture } from './picture';
import type { Reading } from './reading';
import { columnsRow, type Row } from './row';
import { tableauOf } from './tableau';

export interface Networks {
  readonly finder: Network;
  readonly namer: Network;
}

/** The widths to which a picture is reduced, one after another. The last finds a small window on a large desktop. */
const SEARCH_WIDTHS = [300, 600, 1200];
const MOST_SEARCHED_PIXELS = 1_000_000;
/** The finder measures best when a card is about this wide. */
const BEST_WIDTH = { least: 19, usual: 27, most: 40 };

interface Find {
  readonly heaps: readonly Heap[];
  readonly row: Row;
}

function findAt(finder: Network, picture: Picture, scale: number): Find | undefined {
  if ((picture.width * picture.height) / scale ** 2 > MOST_SEARCHED_PIXELS) return undefined;
  const heaps = findHeaps(finder, picture, scale);
  const row = columnsRow(heaps);
  return row && { heaps, row };
}

/** Whatever looks like columns of cards, from the largest to the smallest. */
function* finds(finder: Network, picture: Picture): Generator<Find> {
  let tried = Number.POSITIVE_INFINITY;
  for (const width of SEARCH_WIDTHS) {
    const scale = picture.width / width;
    const find = scale < tried / 1.4 && findAt(finder, picture, scale);
    if (!find) continue;
    const { cardWidth } = find.row;
    const isWellSeen = cardWidth / scale >= BEST_WIDTH.least && cardWidth / scale <= BEST_WIDTH.most;
    tried = isWellSeen ? scale : cardWidth / BEST_WIDTH.usual;
    const closer = isWellSeen ? find : findAt(finder, picture, tried);
    if (closer) yield closer;
  }
}

/** Nothing, where the picture shows no FreeCell table. */
export function readPicture({ finder, namer }: Networks, picture: Picture): Reading | undefined {
  for (const { heaps, row } of finds(finder, picture)) {
    const reading = interpret(
      picture,
      tableauOf(row, heaps, picture.width, (heap) => sightingsIn(namer, picture, heap)),
    );
    if (reading) return reading;
  }
  return undefined;
}

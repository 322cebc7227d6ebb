import { CELLS, HOMES, isColumn, type Pile } from '../engine/pile';
import { columnsOf, type Position, pilesOf } from '../engine/position';

/** The keyboard's place on the table. A depth past a pile's end means its exposed card. */
export interface Cursor {
  readonly pile: Pile;
  readonly depth: number;
}

export const cursorOn = (pile: Pile): Cursor => ({ pile, depth: Number.POSITIVE_INFINITY });

export const depthOf = (position: Position, { pile, depth }: Cursor): number =>
  Math.min(depth, position.piles[pile].length - 1);

/** Where an arrow key leads. With a card in hand only piles matter, so Up leaves a column at once. */
export function stepCursor(
  position: Position,
  cursor: Cursor,
  key: string,
  isHolding: boolean,
  isLeftHanded = false,
): Cursor | undefined {
  const columns = columnsOf(position);
  const cells = CELLS.slice(0, Math.max(position.rules.cells, HOMES.length));
  const places = isLeftHanded ? [...HOMES, ...cells] : [...cells, ...HOMES];
  const placesPerColumn = (places.length - 1) / (columns.length - 1);
  const topRow = places.filter((pile) => pilesOf(position).includes(pile));
  const row = isColumn(cursor.pile) ? columns : topRow;
  const index = row.indexOf(cursor.pile);
  const depth = depthOf(position, cursor);
  const along = (step: number) => cursorOn(row[(index + step + row.length) % row.length]);
  switch (key) {
    case 'ArrowLeft':
      return along(-1);
    case 'ArrowRight':
      return along(1);
    case 'Home':
      return along(-index);
    case 'End':
      return along(-index - 1);
    case 'ArrowUp':
      if (row === topRow) return cursor;
      if (depth > 0 && !isHolding) return { ...cursor, depth: depth - 1 };
      return cursorOn(
        topRow.findLast((pile) => places.indexOf(pile) <= Math.round(cursor.pile * placesPerColumn)) ??
          topRow[0],
      );
    case 'ArrowDown':
      return row === topRow
        ? cursorOn(Math.round(places.indexOf(cursor.pile) / placesPerColumn))
        : { ...cursor, depth: depth + 1 };
    default:
      return undefined;
  }
}

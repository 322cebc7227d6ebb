import type { ToolPlace } from '../contract/action';
import { CELLS, COLUMNS, FIRST_HOME, HOMES, isColumn, type Pile } from '../engine/pile';
import type { Rules } from '../engine/rules';
import type { CardSize } from './card-size';
import { clamp, type Point, type Rect } from './geometry';

export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  /** The part of the window that no notch or home bar covers. */
  readonly safe: Rect;
  readonly reducesMotion: boolean;
  readonly isDark?: boolean;
  /** It is worked by a finger. */
  readonly isTouch?: boolean;
}

/** A place for a button. In a `stack` the icon stands over the label, and an `icon` has no label. */
export interface ButtonBox extends Rect {
  readonly form: 'row' | 'stack' | 'icon';
}

/** A dark bar along one side of the window. Cards tuck under a solid one, and lie on the others. */
export interface Rail extends Rect {
  readonly side: 'top' | 'bottom' | 'left' | 'right';
  readonly isSolid: boolean;
}

/** Gold inlay in the felt. */
export interface Ornament extends Rect {
  readonly kind: 'crest' | 'motto' | 'reminder' | 'cells' | 'foundations';
}

/** The place of an activity's panel. It is a `sheet` at the foot of an upright screen, and at the `side` of a low one. */
export interface Panel extends Rect {
  readonly form: 'desk' | 'side' | 'sheet' | 'tiny';
}

/** Everything on the screen that depends on the window and not on the cards. */
export interface Frame {
  readonly viewport: Viewport;
  readonly card: CardSize;
  /** Where the columns and the places above them differ in number, the cells and foundations may have a size of their own. */
  readonly topCard?: CardSize;
  /** The top left corner of each pile. One that the rules lack has that of its neighbour. */
  readonly slots: readonly Point[];
  /** Where the columns may lie. Its bottom is the table's edge. */
  readonly field: Rect;
  /** Where spare height has made the strips taller: a column gives that up before it leaves less felt than this. */
  readonly spareFelt?: number;
  /** How much wider than the field the table is. */
  readonly overflow: number;
  readonly rails: readonly Rail[];
  readonly ornaments: readonly Ornament[];
  readonly plate: ButtonBox;
  readonly lamp: Rect;
  readonly panel?: Panel;
  /** The place of an activity's banner. */
  readonly banner?: Rect;
  readonly tools: Readonly<Record<ToolPlace, ButtonBox>>;
}

export const cardIn = ({ card, topCard = card }: Frame, pile: Pile): CardSize =>
  isColumn(pile) ? card : topCard;

/** How far a card whose top edge is at `y` has grown, from 0 in the columns to 1 in the row above them. */
export const growthAt = ({ topCard, field, slots }: Frame, y: number): number =>
  topCard ? clamp((field.y - y) / (field.y - slots[FIRST_HOME].y), 0, 1) : 0;

export const buttonBox = (
  form: ButtonBox['form'],
  x: number,
  y: number,
  width: number,
  height: number,
): ButtonBox => ({
  form,
  x,
  y,
  width,
  height,
});

export const rowOf = (count: number, x: number, y: number, step: number): Point[] =>
  Array.from({ length: count }, (_, index) => ({ x: x + index * step, y }));

/** With fewer than four cells, the others' places stay bare. */
export const cellPlaces = ({ cells }: Rules): number => Math.max(cells, HOMES.length);

/** Some places in two rows, the first filled first. */
export function twoRows(count: number, x: number, y: number, step: Point): Point[] {
  const across = Math.ceil(count / 2);
  return [...rowOf(across, x, y, step.x), ...rowOf(count - across, x, y + step.y, step.x)];
}

export function slotsOf(
  columns: readonly Point[],
  cells: readonly Point[],
  homes: readonly Point[],
): Point[] {
  const filled = (points: readonly Point[], piles: readonly Pile[]) =>
    piles.map((_, index) => points[Math.min(index, points.length - 1)]);
  return [...filled(columns, COLUMNS), ...filled(cells, CELLS), ...homes];
}

/** Inlay of a given size about a centre. */
export const ornament = (
  kind: Ornament['kind'],
  x: number,
  y: number,
  width: number,
  height: number,
): Ornament => ({
  kind,
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** Centres a table of some width in a field, or starts it at the left if it is too wide. */
export function centred(field: Rect, span: number, margin: number): { middle: number; overflow: number } {
  const overflow = Math.max(0, Math.floor(span + 2 * margin - field.width));
  return { middle: field.x + (field.width + overflow) / 2, overflow };
}

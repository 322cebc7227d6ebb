import type { Rules } from '../engine/rules';
import { cardSize } from './card-size';
import {
  buttonBox,
  cellPlaces,
  centred,
  type Frame,
  ornament,
  rowOf,
  slotsOf,
  twoRows,
  type Viewport,
} from './frame';
import { bottomOf, centreOf, type Rect, rect, rightOf } from './geometry';

const NARROWEST_RAIL = 108;
const BUTTON_RAIL = 96;
const GAP = 6;

export const railsBeside = (field: Rect, { width, height }: Viewport, isSolid: boolean): Frame['rails'] => [
  { ...rect(0, 0, field.x, height), side: 'left', isSolid },
  { ...rect(rightOf(field), 0, width - rightOf(field), height), side: 'right', isSolid },
];

/** A phone on its side: the columns take the full height, and all else sits in two rails. */
export function landscapeFrame(viewport: Viewport, rules: Rules): Frame {
  const { columns } = rules;
  const cells = cellPlaces(rules);
  const cellsAcross = Math.ceil(cells / 2);
  const railFor = (across: number, width: number) => Math.max(across * (width + GAP) + 12, NARROWEST_RAIL);
  const { safe, ratio } = viewport;
  const isShort = safe.height < 360;
  const [plate, upper, lower] = isShort ? [42, 46, 44] : [50, 54, 46];
  const slotsTop = safe.y + plate + (isShort ? 14 : 22);
  const lowerY = bottomOf(safe) - 8 - lower;
  const upperY = lowerY - GAP - upper;
  const wanted = Math.min(
    (safe.width - 51 - 4.5 * columns - GAP * cellsAcross) / (columns + cellsAcross + 2),
    (safe.width - NARROWEST_RAIL - 4.5 * columns - 12 - GAP * cellsAcross) / (columns + cellsAcross),
    (safe.width - 2 * NARROWEST_RAIL - 4.5 * columns) / columns,
    safe.height / 5.6,
  );
  const aspect = Math.min(1.4, (upperY - slotsTop - 2 * GAP) / 2 / wanted);
  const card = cardSize(wanted, aspect, () => safe.height - 2, ratio, false);
  const cellRail = railFor(cellsAcross, card.width);
  const rail = railFor(2, card.width);
  const field = rect(safe.x + cellRail, safe.y + 2, safe.width - cellRail - rail, safe.height - 2);
  const pitch = Math.min((field.width - 12 - card.width) / (columns - 1), card.width * 1.2);
  const middle = centreOf(field).x;
  const step = { x: card.width + GAP, y: card.height + GAP };
  const about = (centre: number, count: number) =>
    twoRows(count, centre - (Math.ceil(count / 2) * step.x - GAP) / 2, slotsTop, step);
  const whole = rail - 14;
  const half = (whole - GAP) / 2;
  const left = safe.x + 7;
  const right = rightOf(field) + 7;

  return {
    viewport,
    card,
    overflow: 0,
    slots: slotsOf(
      rowOf(columns, middle - ((columns - 1) * pitch + card.width) / 2, field.y, pitch),
      about(safe.x + cellRail / 2, cells),
      about(rightOf(field) + rail / 2, 4),
    ),
    field,
    rails: railsBeside(field, viewport, false),
    ornaments: [ornament('motto', middle, bottomOf(field) - 70, field.width * 0.66, 11)],
    plate: buttonBox('stack', left, safe.y + 8, whole, plate),
    lamp: rect(right, safe.y + 8, whole, 44),
    tools: {
      menu: buttonBox('stack', left, upperY, half, upper),
      restart: buttonBox('stack', left + half + GAP, upperY, half, upper),
      new: buttonBox('row', left, lowerY, whole, lower),
      hint: buttonBox('stack', right, upperY, half, upper),
      redo: buttonBox('stack', right + half + GAP, upperY, half, upper),
      undo: buttonBox('row', right, lowerY, whole, lower),
    },
  };
}

/** With large cards the rails keep only the buttons, and the cells and foundations slide with the columns. */
export function largeLandscapeFrame(viewport: Viewport, rules: Rules): Frame {
  const { columns } = rules;
  const cells = cellPlaces(rules);
  const cellsAcross = Math.ceil(cells / 2);
  const { safe, ratio } = viewport;
  const field = rect(safe.x + BUTTON_RAIL, safe.y + 2, safe.width - 2 * BUTTON_RAIL, safe.height - 2);
  const card = cardSize(
    landscapeFrame(viewport, rules).card.width * 1.3,
    1.4,
    () => field.height,
    ratio,
    true,
  );
  const pitch = card.width + GAP;
  const span = (cellsAcross + columns + 2) * pitch + 3 * GAP;
  const { middle, overflow } = centred(field, span, 8);
  const left = middle - span / 2;
  const step = { x: pitch, y: card.height + GAP };
  const tool = (x: number, row: number) =>
    buttonBox('stack', x + 7, bottomOf(safe) - 2 - row * 56, BUTTON_RAIL - 14, 50);

  return {
    viewport,
    card,
    overflow,
    slots: slotsOf(
      rowOf(columns, left + cellsAcross * pitch + 2 * GAP, field.y, pitch),
      twoRows(cells, left, field.y, step),
      twoRows(4, left + (cellsAcross + columns) * pitch + 4 * GAP, field.y, step),
    ),
    field,
    rails: railsBeside(field, viewport, true),
    ornaments: [ornament('motto', middle, bottomOf(field) - 70, 360, 11)],
    plate: buttonBox('stack', safe.x + 3, safe.y + 8, BUTTON_RAIL - 6, 50),
    lamp: rect(rightOf(field) + 3, safe.y + 8, BUTTON_RAIL - 6, 44),
    tools: {
      menu: tool(safe.x, 3),
      restart: tool(safe.x, 2),
      new: tool(safe.x, 1),
      hint: tool(rightOf(field), 3),
      redo: tool(rightOf(field), 2),
      undo: tool(rightOf(field), 1),
    },
  };
}

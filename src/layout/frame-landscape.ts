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
import { bottomOf, centreOf, clamp, type Rect, rect, rightOf } from './geometry';

const NARROWEST_RAIL = 108;
const BUTTON_RAIL = 96;
const GAP = 6;
/** No button is smaller, however low the window. */
const BUTTON = 40;
const RAIL_FOR_ONE_ROW = 164;
/** Below this height the index is sized for a shorter column than the tallest, which then just shows it. */
const LOW = { height: 316, tallest: 17, tallestForLarge: 13 };
/** The cells and foundations stand two high, and the cards shrink before they grow squatter than this. */
const SQUATTEST = 1.15;

/** The heights of the plate and of the two rows of buttons, and the margins above the cells and beneath all. */
function railHeights(height: number) {
  if (height >= 360) return { plate: 50, upper: 54, lower: 46, above: 22, beneath: 8 };
  if (height >= LOW.height) return { plate: 42, upper: 46, lower: 44, above: 19, beneath: 8 };
  return { plate: 38, upper: BUTTON + 2, lower: BUTTON, above: 16, beneath: 3 };
}

export const railsBeside = (field: Rect, { width, height }: Viewport, isSolid: boolean): Frame['rails'] => [
  { ...rect(0, 0, field.x, height), side: 'left', isSolid },
  { ...rect(rightOf(field), 0, width - rightOf(field), height), side: 'right', isSolid },
];

/** The rails and the card that fit, with each rail's three buttons in one row or in two. */
function measure({ safe, ratio }: Viewport, rules: Rules, isOneRow: boolean) {
  const { columns } = rules;
  const cellsAcross = Math.ceil(cellPlaces(rules) / 2);
  const narrowest = isOneRow ? RAIL_FOR_ONE_ROW : NARROWEST_RAIL;
  const { plate, upper, lower, above, beneath } = railHeights(safe.height);
  const slotsTop = safe.y + plate + above;
  const upperY = bottomOf(safe) - beneath - upper - (isOneRow ? 0 : lower + GAP);
  const slotHeight = (upperY - slotsTop - 2 * GAP) / 2;
  const wanted = Math.min(
    (safe.width - 51 - 4.5 * columns - GAP * cellsAcross) / (columns + cellsAcross + 2),
    (safe.width - narrowest - 4.5 * columns - 12 - GAP * cellsAcross) / (columns + cellsAcross),
    (safe.width - 2 * narrowest - 4.5 * columns) / columns,
    safe.height / 5.6,
    slotHeight / SQUATTEST,
  );
  const aspect = Math.min(1.4, slotHeight / wanted);
  const tallest = safe.height < LOW.height ? LOW.tallest : undefined;
  const card = cardSize(wanted, aspect, () => safe.height - 2, ratio, false, tallest);
  const railFor = (across: number) => Math.max(across * (card.width + GAP) + 12, narrowest);
  return { isOneRow, card, slotsTop, upperY, cellRail: railFor(cellsAcross), rail: railFor(2) };
}

/** A phone on its side: the columns take the full height, and all else sits in two rails. */
export function landscapeFrame(viewport: Viewport, rules: Rules): Frame {
  const { columns } = rules;
  const cells = cellPlaces(rules);
  const { safe } = viewport;
  const { plate, upper, lower, beneath } = railHeights(safe.height);
  const usual = measure(viewport, rules, false);
  const flat = measure(viewport, rules, true);
  const isFlatBetter = safe.height < LOW.height && flat.card.width > usual.card.width * 1.1;
  const { isOneRow, card, slotsTop, upperY, cellRail, rail } = isFlatBetter ? flat : usual;
  const lowerY = upperY + upper + GAP;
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
  const inRow = (x: number, index: number) =>
    buttonBox('stack', x + (index * (whole + 2)) / 3, upperY, (whole - 4) / 3, upper);
  const oneRow = {
    menu: inRow(left, 0),
    new: inRow(left, 1),
    restart: inRow(left, 2),
    hint: inRow(right, 0),
    undo: inRow(right, 1),
    redo: inRow(right, 2),
  };
  const twoRowsOfTools = {
    menu: buttonBox('stack', left, upperY, half, upper),
    restart: buttonBox('stack', left + half + GAP, upperY, half, upper),
    new: buttonBox('row', left, lowerY, whole, lower),
    hint: buttonBox('stack', right, upperY, half, upper),
    redo: buttonBox('stack', right + half + GAP, upperY, half, upper),
    undo: buttonBox('row', right, lowerY, whole, lower),
  };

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
    plate: buttonBox('stack', left, safe.y + beneath, whole, plate),
    lamp: rect(right, safe.y + beneath, whole, 44),
    tools: isOneRow ? oneRow : twoRowsOfTools,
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
    safe.height < LOW.height ? LOW.tallestForLarge : undefined,
  );
  const pitch = card.width + GAP;
  const span = (cellsAcross + columns + 2) * pitch + 3 * GAP;
  const { middle, overflow } = centred(field, span, 8);
  const left = middle - span / 2;
  const step = { x: pitch, y: card.height + GAP };
  const height = clamp((safe.height - 72) / 3 - GAP, BUTTON, 50);
  const tool = (x: number, row: number) =>
    buttonBox('stack', x + 7, bottomOf(safe) - 2 - row * (height + GAP), BUTTON_RAIL - 14, height);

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

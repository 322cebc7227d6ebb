import type { Rules } from '../engine/rules';
import { cardSize } from './card-size';
import { buttonBox, cellPlaces, centred, type Frame, ornament, rowOf, slotsOf, type Viewport } from './frame';
import { bottomOf, centreOf, clamp, rect } from './geometry';

const BAR = 58;
const GAP = 24 / 136;
/** The top row and the tallest column together are this many card widths high. */
const TABLE_HEIGHT = 5.92;
const ROOM_FOR_LABELS = 1220;

/** A desktop or a tablet on its side: one bar above the table. */
export function wideFrame(viewport: Viewport, rules: Rules, isLarge: boolean): Frame {
  const { columns } = rules;
  const cells = cellPlaces(rules);
  const topRow = cells + 4 + ((cells + 2) * GAP) / 2;
  /** The table's breadth, in card widths. */
  const across = Math.max(columns + (columns - 1) * GAP, topRow + 2 * GAP);
  const { safe, ratio } = viewport;
  const top = safe.y + BAR + 16;
  const space = bottomOf(safe) - top - 20;
  const wanted = Math.min((safe.width - 32) / across, space / TABLE_HEIGHT) * (isLarge ? 1.25 : 1);
  const card = cardSize(wanted, 196 / 136, (height) => space - height, ratio, isLarge);
  const gap = card.width * GAP;
  const span = across * card.width;
  const pitch = Math.min((span - card.width) / (columns - 1), card.width * 1.35);
  const { middle, overflow } = centred(safe, span, 15);
  const left = middle - span / 2;
  const step = card.width + gap / 2;
  const columnsTop = top + card.height + 20;
  const crest = card.width * 0.45;

  return {
    viewport,
    card,
    overflow,
    slots: slotsOf(
      rowOf(columns, middle - ((columns - 1) * pitch + card.width) / 2, columnsTop, pitch),
      rowOf(cells, left, top, step),
      rowOf(4, left + span - card.width - 3 * step, top, step),
    ),
    field: rect(safe.x, columnsTop, safe.width, bottomOf(safe) - columnsTop),
    rails: [{ ...rect(0, 0, viewport.width, safe.y + BAR), side: 'top', isSolid: true }],
    ornaments: [
      ...(cells > 4 ? [] : [ornament('crest', middle, top + card.height / 2, crest, crest)]),
      ornament('motto', middle, bottomOf(safe) - 74, span * 0.65, clamp(card.width * 0.11, 11, 20)),
    ],
    ...bar(
      centreOf(safe).x,
      safe.y + 7,
      clamp(span, ROOM_FOR_LABELS - 48, safe.width - 32),
      safe.width >= ROOM_FOR_LABELS,
    ),
  };
}

function bar(
  middle: number,
  y: number,
  span: number,
  isRoomy: boolean,
): Pick<Frame, 'plate' | 'lamp' | 'tools'> {
  const left = middle - span / 2;
  const right = middle + span / 2;
  const tool = (x: number, width: number) =>
    isRoomy ? buttonBox('row', x, y, width, 44) : buttonBox('stack', x, y - 3, width, 50);
  const [menu, fresh, restart, boxed, gap] = isRoomy ? [96, 128, 108, 94, 10] : [54, 66, 56, 54, 5];
  const start = left - (isRoomy ? 16 : 8);
  const plate = isRoomy ? 330 : 250;
  return {
    plate: buttonBox('row', middle - plate / 2, y + 2, plate, 40),
    lamp: rect(middle + plate / 2 + (isRoomy ? 8 : 4), y, isRoomy ? 104 : 92, 44),
    tools: {
      menu: tool(start, menu),
      new: tool(start + menu + gap / 2, fresh),
      restart: tool(start + menu + fresh + gap, restart),
      hint: tool(right - 3 * boxed - 2 * gap, boxed),
      undo: tool(right - 2 * boxed - gap, boxed),
      redo: tool(right - boxed, boxed),
    },
  };
}

import type { Rules } from '../engine/rules';
import { cardSize } from './card-size';
import { buttonBox, cellPlaces, type Frame, rowOf, slotsOf, twoRows, type Viewport } from './frame';
import { bottomOf, centreOf, rect, rightOf } from './geometry';

const BAR = 26;
/** The least that a pointer needs. At the zoom that makes a window this small, it is a large target. */
const BUTTON = 24;
const GAP = 2;
const LAMP = 84;

/** A desktop window at 400% zoom: the plate above, and rails with buttons that show only their icons. */
export function tinyFrame(viewport: Viewport, rules: Rules): Frame {
  const { columns } = rules;
  const cells = cellPlaces(rules);
  const beside = Math.ceil(cells / 2) + 2;
  const { safe, ratio } = viewport;
  const top = safe.y + BAR + GAP;
  const buttonsY = bottomOf(safe) - 2 * (BUTTON + GAP);
  const wanted = Math.min(
    (safe.width - (columns + beside + 4) * GAP) / (columns + beside),
    (safe.width - beside * BUTTON - (columns + beside + 2) * GAP) / columns,
    safe.height / 5.6,
  );
  const aspect = Math.min(1.4, (buttonsY - top - 2 * GAP) / 2 / wanted);
  const card = cardSize(wanted, aspect, () => bottomOf(safe) - top, ratio, true);
  const half = Math.max(card.width, BUTTON);
  const step = { x: half + GAP, y: card.height + GAP };
  const field = rect(
    safe.x + (beside - 2) * step.x + GAP,
    top,
    safe.width - beside * step.x - 2 * GAP,
    bottomOf(safe) - top,
  );
  const pitch = Math.min((field.width - 2 * GAP - card.width) / (columns - 1), card.width * 1.2);
  const left = safe.x + GAP;
  const right = rightOf(field) + GAP;
  const grid = (count: number, x: number) => twoRows(count, x + (half - card.width) / 2, top, step);
  const upper = (x: number) => buttonBox('icon', x, buttonsY, half, BUTTON);
  const lower = (x: number) => buttonBox('icon', x, buttonsY + BUTTON + GAP, 2 * half + GAP, BUTTON);
  const plate = Math.min(safe.width - LAMP - 3 * GAP, 260);
  const plateX = centreOf(safe).x - (plate + GAP + LAMP) / 2;

  return {
    viewport,
    card,
    overflow: 0,
    slots: slotsOf(
      rowOf(columns, centreOf(field).x - ((columns - 1) * pitch + card.width) / 2, top, pitch),
      grid(cells, left),
      grid(4, right),
    ),
    field,
    rails: [{ ...rect(0, 0, viewport.width, safe.y + BAR), side: 'top', isSolid: true }],
    ornaments: [],
    plate: buttonBox('icon', plateX, safe.y + 1, plate, BUTTON),
    lamp: rect(plateX + plate + GAP, safe.y + 1, LAMP, BUTTON),
    tools: {
      menu: upper(left),
      restart: upper(left + half + GAP),
      new: lower(left),
      hint: upper(right),
      redo: upper(right + half + GAP),
      undo: lower(right),
    },
  };
}

import { cardSize } from './card-size';
import { type Frame, rowOf, seat, type Viewport } from './frame';
import { bottomOf, centreOf, rect, rightOf } from './geometry';

const BAR = 26;
/** The least that a pointer needs. At the zoom that makes a window this small, it is a large target. */
const BUTTON = 24;
const GAP = 2;
const LAMP = 84;

/** A desktop window at 400% zoom: the plate above, and rails with buttons that show only their icons. */
export function tinyFrame(viewport: Viewport): Frame {
  const { safe, ratio } = viewport;
  const top = safe.y + BAR + GAP;
  const buttonsY = bottomOf(safe) - 2 * (BUTTON + GAP);
  const wanted = Math.min(
    (safe.width - 16 * GAP) / 12,
    (safe.width - 4 * BUTTON - 14 * GAP) / 8,
    safe.height / 5.6,
  );
  const aspect = Math.min(1.4, (buttonsY - top - 2 * GAP) / 2 / wanted);
  const card = cardSize(wanted, aspect, () => bottomOf(safe) - top, ratio, true);
  const half = Math.max(card.width, BUTTON);
  const rail = 2 * half + 3 * GAP;
  const field = rect(safe.x + rail, top, safe.width - 2 * rail, bottomOf(safe) - top);
  const pitch = Math.min((field.width - 2 * GAP - card.width) / 7, card.width * 1.2);
  const [left, right] = [safe.x + GAP, rightOf(field) + GAP];
  const square = (x: number) =>
    [0, 1].flatMap((row) =>
      rowOf(2, x + (half - card.width) / 2, top + row * (card.height + GAP), half + GAP),
    );
  const upper = (x: number) => seat('icon', x, buttonsY, half, BUTTON);
  const lower = (x: number) => seat('icon', x, buttonsY + BUTTON + GAP, 2 * half + GAP, BUTTON);
  const plate = Math.min(safe.width - LAMP - 3 * GAP, 260);
  const plateX = centreOf(safe).x - (plate + GAP + LAMP) / 2;

  return {
    viewport,
    card,
    overflow: 0,
    slots: [
      ...rowOf(8, centreOf(field).x - (7 * pitch + card.width) / 2, top, pitch),
      ...square(left),
      ...square(right),
    ],
    field,
    rails: [{ ...rect(0, 0, viewport.width, safe.y + BAR), side: 'top', isSolid: true }],
    ornaments: [],
    plate: seat('icon', plateX, safe.y + 1, plate, BUTTON),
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

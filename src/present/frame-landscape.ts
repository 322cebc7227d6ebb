import { cardSize } from './card-size';
import { type Frame, ornament, rowOf, seat, type Viewport } from './frame';
import { bottomOf, centreOf, rect, rightOf } from './geometry';

const NARROWEST_RAIL = 108;
const GAP = 6;

/** A phone on its side: the columns take the full height, and all else sits in two rails. */
export function landscapeFrame(viewport: Viewport): Frame {
  const { safe, ratio } = viewport;
  const isShort = safe.height < 360;
  const [plate, upper, lower] = isShort ? [42, 46, 44] : [50, 54, 46];
  const slotsTop = safe.y + plate + (isShort ? 14 : 22);
  const lowerY = bottomOf(safe) - 8 - lower;
  const upperY = lowerY - GAP - upper;
  const wanted = Math.min(
    (safe.width - 99) / 12,
    (safe.width - 2 * NARROWEST_RAIL - 36) / 8,
    safe.height / 5.6,
  );
  const aspect = Math.min(1.4, (upperY - slotsTop - 2 * GAP) / 2 / wanted);
  const card = cardSize(wanted, aspect, () => safe.height - 2, ratio);
  const rail = Math.max(2 * card.width + GAP + 18, NARROWEST_RAIL);
  const field = rect(safe.x + rail, safe.y + 2, safe.width - 2 * rail, safe.height - 2);
  const pitch = Math.min((field.width - 12 - card.width) / 7, card.width * 1.2);
  const middle = centreOf(field).x;
  const square = (railX: number) =>
    [0, 1].flatMap((row) =>
      rowOf(2, railX + (rail - GAP) / 2 - card.width, slotsTop + row * (card.height + GAP), card.width + GAP),
    );
  const whole = rail - 14;
  const half = (whole - GAP) / 2;
  const [left, right] = [safe.x + 7, rightOf(field) + 7];

  return {
    viewport,
    card,
    slots: [
      ...rowOf(8, middle - (7 * pitch + card.width) / 2, field.y, pitch),
      ...square(safe.x),
      ...square(rightOf(field)),
    ],
    field,
    rails: [
      { ...rect(0, 0, field.x, viewport.height), side: 'left', isSolid: false },
      {
        ...rect(rightOf(field), 0, viewport.width - rightOf(field), viewport.height),
        side: 'right',
        isSolid: false,
      },
    ],
    ornaments: [ornament('motto', middle, bottomOf(field) - 58, field.width * 0.66, 11)],
    plate: seat('stack', left, safe.y + 8, whole, plate),
    tools: {
      menu: seat('stack', left, upperY, half, upper),
      restart: seat('stack', left + half + GAP, upperY, half, upper),
      new: seat('row', left, lowerY, whole, lower),
      hint: seat('stack', right, upperY, half, upper),
      redo: seat('stack', right + half + GAP, upperY, half, upper),
      undo: seat('row', right, lowerY, whole, lower),
    },
  };
}

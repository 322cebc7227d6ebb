import { isColumn } from '../engine/pile';
import { type ButtonBox, buttonBox, type Frame } from './frame';
import { bottomOf, centreOf, grown, overlap, type Rect, rect, rightOf } from './geometry';
import type { PileBox } from './layout';

/** The height that the status line needs at the foot of the table. */
const STATUS = 50;
const NARROWEST_STATUS = 150;
const NARROW_STATUS = 240;
const NARROWEST_TINY_STATUS = 85;
const TINY_OFFER = 24;

/** Above the status line, as near the middle as a button can stand without covering a card. */
export function offerBox(frame: Frame, piles: readonly PileBox[], isWordy: boolean): ButtonBox {
  const { field, card, plate } = frame;
  // Between tall columns the line wraps more often.
  const extra = statusBox(frame, piles, true).width < NARROW_STATUS ? 20 : 0;
  const isTiny = plate.form === 'icon';
  const status = isTiny
    ? 2
    : STATUS + extra + (field.width < 660 ? (isWordy || field.width < 360 ? 32 : 14) : isWordy ? 14 : 0);
  const foot = bottomOf(field) - status;
  const [width, height] = isTiny ? [120, TINY_OFFER] : card.width > 100 ? [190, 52] : [156, 46];
  const middle = centreOf(field).x - width / 2;
  const boxes = Array.from({ length: 15 }, (_, index) => (index % 2 ? index + 1 : -index) / 4)
    .map((step) => buttonBox('row', middle + step * card.width, foot - height, width, height))
    .filter(
      (place, index) => index === 0 || (place.x >= field.x + 6 && rightOf(place) <= rightOf(field) - 6),
    );
  const covered = (place: ButtonBox) =>
    piles.reduce((sum, { box }) => sum + overlap(box, grown(place, 4)), 0);
  return boxes.reduce((best, place) => (covered(place) < covered(best) ? place : best));
}

/** The widest stretch at the foot of the table that no column reaches. The status line sits at its bottom. */
export function statusBox({ field, plate }: Frame, piles: readonly PileBox[], hasOffer: boolean): Rect {
  const isTiny = plate.form === 'icon';
  const walls = piles.filter(
    ({ pile, box }) => isColumn(pile) && bottomOf(box) > bottomOf(field) - STATUS && overlap(box, field) > 0,
  );
  const starts = [field.x, ...walls.map(({ box }) => Math.max(rightOf(box), field.x))];
  const ends = [...walls.map(({ box }) => Math.min(box.x, rightOf(field))), rightOf(field)];
  const widest = starts
    .map((start, index) => rect(start, field.y, ends[index] - start, field.height))
    .reduce((best, span) => (span.width > best.width ? span : best));
  const box = widest.width < (isTiny ? NARROWEST_TINY_STATUS : NARROWEST_STATUS) ? field : widest;
  // On a tiny table the offer stands beneath the line.
  return isTiny ? { ...box, height: box.height - (hasOffer ? TINY_OFFER + 4 : 2) } : grown(box, -6, -8);
}

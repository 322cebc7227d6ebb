// What stands at the foot of the table while the coach is silent: the status line, the offer and the welcome.

import type { ActionView } from '../contract/action';
import { isColumn } from '../engine/pile';
import { type ButtonBox, buttonBox, type Frame } from './frame';
import { bottomOf, centreOf, clamp, grown, overlap, type Rect, rect, rightOf } from './geometry';
import type { PileBox } from './layout';
import { breadthOf, heightOfText } from './text';

/** The height that two lines of status need. */
const STATUS = 50;
const PADDING = { across: 28, down: 12 };
const WIDEST_STATUS = 760;
const NARROWEST_STATUS = 150;
const NARROWEST_TINY_STATUS = 85;
const TINY_BUTTON = 24;
const GAP = 8;
/** A field that is lower than this has no height to spare. */
const LOW_FIELD = 420;

/** What is to stand there. `status` is empty while the eye sees none. */
export interface TrayContents {
  readonly status: string;
  readonly offer?: ActionView;
  readonly welcomes: number;
}

export interface Tray {
  /** The status line sits at the bottom of this box, and takes about so much of it. */
  readonly statusBox: Rect;
  readonly statusText: Rect;
  readonly offer?: ButtonBox;
  readonly welcomes: readonly ButtonBox[];
}

const isTiny = ({ plate }: Frame): boolean => plate.form === 'icon';

export function offerSize(frame: Frame, { label }: ActionView): { width: number; height: number } {
  if (isTiny(frame)) return { width: 120, height: TINY_BUTTON };
  const isLarge = frame.card.width > 100;
  return { width: clamp(breadthOf(label) * 8 + 52, isLarge ? 190 : 156, 210), height: isLarge ? 52 : 46 };
}

export function trayOf(frame: Frame, piles: readonly PileBox[], contents: TrayContents): Tray {
  if (isTiny(frame)) return tinyTray(frame, piles, contents);
  const { field } = frame;
  const size = contents.offer && offerSize(frame, contents.offer);
  // A phone on its side has width to spend, so there the offer stands beside the line.
  const isUrgent = contents.offer?.button?.look === 'brass';
  const isBeside = !!size && field.height < LOW_FIELD && field.width >= (isUrgent ? 330 : 460);
  const free = isBeside ? { ...field, width: field.width - size.width - GAP } : field;
  const statusBox = grown(widestStretch(free, piles, NARROWEST_STATUS), -6, -GAP);
  const statusText = textIn(statusBox, contents.status, frame.viewport.width > 1180 ? 15 : 13);
  const foot = Math.min(bottomOf(field) - STATUS - GAP, statusText.y - GAP);
  const offer = isBeside
    ? buttonBox('row', rightOf(free), bottomOf(statusBox) - size.height, size.width, size.height)
    : size && clearOfCards(frame, piles, size, foot);
  return {
    statusBox,
    statusText,
    offer,
    welcomes: welcomeBoxes(field, contents.welcomes, field.height < LOW_FIELD ? statusText.y : foot),
  };
}

/** On a tiny table the buttons stand beneath the line. */
function tinyTray(frame: Frame, piles: readonly PileBox[], { offer, welcomes }: TrayContents): Tray {
  const { field } = frame;
  const foot = bottomOf(field) - 2;
  const stretch = widestStretch(field, piles, NARROWEST_TINY_STATUS);
  const statusBox = { ...stretch, height: stretch.height - (offer || welcomes ? TINY_BUTTON + 4 : 2) };
  return {
    statusBox,
    statusText: { ...statusBox, height: 0 },
    offer: offer && clearOfCards(frame, piles, offerSize(frame, offer), foot),
    welcomes: sideBySide(field, welcomes, foot, TINY_BUTTON, 2),
  };
}

function textIn(box: Rect, text: string, size: number): Rect {
  const width = Math.min(box.width, WIDEST_STATUS, breadthOf(text) * size * 0.6 + PADDING.across);
  const height = text ? heightOfText(text, width - PADDING.across, size) + PADDING.down : 0;
  return rect(centreOf(box).x - width / 2, bottomOf(box) - height, width, height);
}

/** The widest stretch at the foot of the field that no column reaches, or else all of it. */
function widestStretch(field: Rect, piles: readonly PileBox[], narrowest: number): Rect {
  const walls = piles.filter(
    ({ pile, box }) => isColumn(pile) && bottomOf(box) > bottomOf(field) - STATUS && overlap(box, field) > 0,
  );
  const starts = [field.x, ...walls.map(({ box }) => Math.max(rightOf(box), field.x))];
  const ends = [...walls.map(({ box }) => Math.min(box.x, rightOf(field))), rightOf(field)];
  const widest = starts
    .map((start, index) => rect(start, field.y, ends[index] - start, field.height))
    .reduce((best, span) => (span.width > best.width ? span : best));
  return widest.width < narrowest ? field : widest;
}

/** As near the middle as a button can stand without covering a card. */
function clearOfCards(
  { field, card }: Frame,
  piles: readonly PileBox[],
  { width, height }: Pick<Rect, 'width' | 'height'>,
  foot: number,
): ButtonBox {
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

const WELCOME_WIDTH = 300;

function welcomeBoxes(field: Rect, count: number, foot: number): ButtonBox[] {
  const height = field.height > 520 ? 70 : field.height > 340 ? 54 : 44;
  if (field.width >= 480 || field.height < 340) return sideBySide(field, count, foot, height, GAP);
  const width = Math.min(WELCOME_WIDTH, field.width - 2 * GAP);
  return Array.from({ length: count }, (_, index) =>
    buttonBox(
      'row',
      centreOf(field).x - width / 2,
      foot + GAP - (count - index) * (height + GAP),
      width,
      height,
    ),
  );
}

function sideBySide(field: Rect, count: number, foot: number, height: number, gap: number): ButtonBox[] {
  const step = Math.min(WELCOME_WIDTH + gap, (field.width - gap) / count);
  const left = centreOf(field).x - (count * step - gap) / 2;
  return Array.from({ length: count }, (_, index) =>
    buttonBox('row', left + index * step, foot - height, step - gap, height),
  );
}

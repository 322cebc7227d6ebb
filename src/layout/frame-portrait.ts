import type { Rules } from '../engine/rules';
import { cardSize, tallestColumnOf } from './card-size';
import {
  buttonBox,
  cellPlaces,
  centred,
  type Frame,
  type Ornament,
  ornament,
  rowOf,
  slotsOf,
  type Viewport,
} from './frame';
import { bottomOf, centreOf, clamp, type Rect, rect } from './geometry';

const SHORT_SCREEN = 660;
const LAMP = 96;
const ROOMY_PLACE = 48;
/** The strip that makes a covered card as good a target as a button. */
const THUMB = 42;
/** The deal's longest column has so many covered cards. */
const COVERED_AT_DEAL = 6;
/** The felt that short columns leave for the status line, and for the offer above it. */
const BARE = { status: 60, offer: 130 };

/** A phone or tablet held upright: the plate above, and the buttons under the thumb. */
export function portraitFrame(viewport: Viewport, rules: Rules, isLarge: boolean, liesLow: boolean): Frame {
  const { columns, cells } = rules;
  const topRow = cellPlaces(rules) + 4;
  // On a phone, more than four cells get a row of their own, beneath the foundations.
  const rows = cells > 4 && viewport.safe.width < topRow * ROOMY_PLACE ? 2 : 1;
  const across = rows > 1 ? columns : Math.max(columns, topRow);
  const { safe, ratio } = viewport;
  // Large cards need the height that the margins would take.
  const isShort = safe.height < SHORT_SCREEN + (isLarge ? 90 : 0);
  const [bar, toolbar, above, between] = isShort ? [48, 56, 7, 8] : [60, 74, 20, 26];
  const highest = safe.y + bar + above;
  const edge = bottomOf(safe) - toolbar;
  const space = edge - highest - rows * between;
  const gap = (safe.width < 500 ? safe.width / 130 : safe.width / 80) * (columns > 8 ? 0.6 : 1);
  const breadth = safe.width * (isLarge ? 1.45 : 1);
  const wanted = Math.min(
    (breadth - (across + 2) * gap) / across,
    space / ((isLarge ? 5.2 : 6.4) + (rows - 1) * 1.5),
  );
  const roomFor = (height: number) => space - rows * height * Math.max(1, columns / topRow);
  const aspect = wanted > 60 ? 1.45 : columns > 8 ? 1.7 : 1.6;
  const sized = (extra: number) => cardSize(wanted, aspect + extra / wanted, roomFor, ratio, isLarge);
  const spareFelt = liesLow ? BARE.status : BARE.offer;
  const usual = sized(0);
  const field = liesLow ? Math.min(roomFor(usual.height), tallestColumnOf(usual)) : roomFor(usual.height);
  const spareHeight = field - spareFelt - usual.height - COVERED_AT_DEAL * usual.strip;
  // A taller strip makes the whole card taller, so that no piece of its picture shows beneath the index.
  const extra = clamp(spareHeight / (COVERED_AT_DEAL + 1 + rows), 0, Math.max(THUMB - usual.strip, 0));
  const taller = sized(extra);
  const card = { ...taller, strip: taller.strip + extra };
  const pitch = Math.min((breadth - 3 * gap - card.width) / (across - 1), card.width * 1.18);
  const span = (across - 1) * pitch + card.width;
  const { middle, overflow } = centred(safe, span, gap * 1.4);
  const left = middle - span / 2;
  const spare = (pitch - card.width) * 0.6;
  const topWidth = (span - 6 * spare - 4 * gap) / topRow;
  const topCard =
    rows === 1 && columns > topRow && !card.isFull
      ? cardSize(topWidth, 1.6, () => space, ratio, isLarge)
      : undefined;
  const upper = topCard ?? card;
  const drop = liesLow ? Math.max(0, space - rows * upper.height - tallestColumnOf(card)) : 0;
  const top = highest + Math.floor(drop);
  const step = upper.width + spare;
  const group = 3 * step + upper.width;
  const cellsTop = top + (rows - 1) * (card.height + between);
  const cellSlots = rowOf(cellPlaces(rules), left, cellsTop, rows > 1 ? pitch : step);
  const cellSpan = cellSlots[cellSlots.length - 1].x + upper.width - left;
  const columnsTop = cellsTop + upper.height + between;
  const captionY = top + upper.height + 12;
  const ornaments: Ornament[] = [
    ...(drop > 0 ? [] : [ornament('motto', middle, edge - 84, Math.min(span, 300), 11)]),
    ...(cells > 0
      ? [ornament('cells', left + cellSpan / 2, captionY + cellsTop - top, cellSpan - 8, 14)]
      : []),
    ornament('foundations', left + span - group / 2, captionY, group - 8, 14),
    ...(rows > 1
      ? besideFoundations(rect(left, top, group, card.height), rules)
      : [ornament('crest', middle, drop > 70 ? highest + drop / 2 - 8 : edge - 146, 46, 46)]),
  ];
  const plate = Math.min(safe.width - 12 - LAMP, 330);
  const plateX = centreOf(safe).x - (plate + LAMP) / 2 + 2;

  return {
    viewport,
    card,
    topCard,
    overflow,
    spareFelt,
    slots: slotsOf(
      rowOf(columns, left + ((across - columns) * pitch) / 2, columnsTop, pitch),
      cellSlots,
      rowOf(4, left + span - group, top, step),
    ),
    field: rect(safe.x, columnsTop, safe.width, edge - columnsTop),
    rails: [
      { ...rect(0, 0, viewport.width, safe.y + bar), side: 'top', isSolid: true },
      { ...rect(0, edge, viewport.width, viewport.height - edge), side: 'bottom', isSolid: true },
    ],
    ornaments: isShort ? [] : ornaments,
    plate: buttonBox('row', plateX, safe.y + (bar - 38) / 2, plate, 38),
    lamp: rect(plateX + plate + 2, safe.y + (bar - 44) / 2, LAMP - 2, 44),
    tools: tools(rect(safe.x + 5, edge + (isShort ? 4 : 10), safe.width - 10, isShort ? 48 : 54)),
  };
}

function besideFoundations(box: Rect, { buildsBySuit }: Rules): Ornament[] {
  const { x, y } = centreOf(box);
  if (!buildsBySuit || box.width < 180) return [ornament('crest', x, y, 46, 46)];
  return [ornament('crest', x - 64, y, 42, 42), ornament('reminder', x + 27, y, 124, 38)];
}

function tools({ x, y, width, height }: Rect): Frame['tools'] {
  const step = Math.min(width / 6.25, 96);
  const tool = (left: number, size: number) => buttonBox('stack', left, y, size, height);
  return {
    menu: tool(x, step * 0.9),
    new: tool(x + step * 0.9, step * 1.26),
    restart: tool(x + step * 2.16, step * 0.96),
    hint: tool(x + width - 3 * step + 4, step - 4),
    undo: tool(x + width - 2 * step + 4, step - 4),
    redo: tool(x + width - step + 4, step - 4),
  };
}

import type { Rules } from '../engine/rules';
import { cardSize } from './card-size';
import {
  buttonBox,
  cellPlaces,
  centred,
  type Frame,
  type Panel,
  rowOf,
  slotsOf,
  type Viewport,
} from './frame';
import type { Build } from './frame-plain';
import { isTiny, plainFrame } from './frame-plain';
import { bottomOf, centreOf, clamp, type Rect, rect, rightOf, snap } from './geometry';

const DESK = { width: 1000, height: 560, bar: 58, transport: 76 };
const BAR = 50;
const TINY_PANEL = 58;
const CLOSE = 46;
const LAMP = 96;
/** Lines that the player tries may grow taller than the game's own. */
const LEAST_TALLEST = 12;

function panelIn({ safe, width, height }: Viewport): Panel {
  const beside = (form: Panel['form'], breadth: number, y: number) => {
    const x = rightOf(safe) - Math.round(breadth);
    return { form, ...rect(x, y, width - x, height - y) };
  };
  if (safe.width >= DESK.width && safe.height >= DESK.height && safe.width > safe.height)
    return beside('desk', clamp(safe.width * 0.312, 384, 448), safe.y + DESK.bar);
  if (safe.width > safe.height * 1.15 && safe.width >= 480)
    return beside('side', clamp(safe.width * 0.43, 250, 360), 0);
  const y = Math.round(safe.y + Math.max(safe.height * 0.48, Math.min(safe.height * 0.55, 340)));
  return { form: 'sheet', ...rect(0, y, width, height - y) };
}

/** Only the piles: one row above the columns, with an index as large as the game's tallest column allows. */
function tableIn(
  box: Rect,
  ratio: number,
  rules: Rules,
  build: Build,
  tallest: number,
  mayOverflow: boolean,
) {
  const { columns } = rules;
  const cells = cellPlaces(rules);
  const gap = box.width / (box.width < 600 ? 130 : 82);
  const breadth = box.width * (mayOverflow && build.largeCards ? 1.45 : 1) - (box.width < 600 ? 2 : 4) * gap;
  const space = box.height - 4 * gap;
  const byHeight = space > 450 ? space / 5.6 : Math.min(space / (build.largeCards ? 5.6 : 6.6), 72);
  const sized = (wanted: number) =>
    cardSize(wanted, 1.44, (height) => space - height, ratio, build.largeCards, tallest);
  const card = sized(Math.min((breadth - (columns - 1) * gap) / columns, byHeight));
  const topWidth = (breadth - (cells + 6) * gap * 0.5) / (cells + 4);
  const topCard = topWidth < card.width ? sized(topWidth) : undefined;
  const upper = topCard ?? card;
  const step = upper.width + gap / 2;
  const span = Math.min(breadth, Math.max(columns * card.width * 1.2, (cells + 4) * step + gap));
  const { middle, overflow } = centred(box, span, gap);
  const left = middle - span / 2;
  const top = box.y + 1.6 * gap;
  const columnsTop = top + upper.height + 2 * gap;
  const row = (count: number, isLeft: boolean) =>
    rowOf(count, isLeft ? left : left + span - (count - 1) * step - upper.width, top, step);
  const slots = slotsOf(
    rowOf(columns, left, columnsTop, (span - card.width) / (columns - 1)),
    row(cells, !build.leftHanded),
    row(4, build.leftHanded),
  );
  return {
    card,
    topCard,
    overflow,
    slots: slots.map(({ x, y }) => ({ x: snap(x, ratio), y: snap(y, ratio) })),
    field: rect(box.x, columnsTop, box.width, bottomOf(box) - columnsTop),
  };
}

/** The table beside or above a panel. It has no drawn buttons. */
export function panelFrame(viewport: Viewport, build: Build, rules: Rules, tallest: number): Frame {
  const { safe, width, height, ratio } = viewport;
  if (isTiny(viewport)) {
    const frame = plainFrame(
      { ...viewport, safe: { ...safe, height: safe.height - TINY_PANEL } },
      build,
      rules,
    );
    const y = bottomOf(frame.field);
    return { ...frame, panel: { form: 'tiny', ...rect(0, y, width, height - y) } };
  }
  const panel = panelIn(viewport);
  const isDesk = panel.form === 'desk';
  const isSheet = panel.form === 'sheet';
  const bar = isDesk ? DESK.bar : BAR;
  const foot = isSheet ? panel.y : bottomOf(safe) - (isDesk ? DESK.transport : 0);
  const box = rect(safe.x, safe.y + bar, (isSheet ? rightOf(safe) : panel.x) - safe.x, foot - safe.y - bar);
  const plate = Math.min(box.width - CLOSE - LAMP - 4, isDesk ? 330 : 300);
  const plateX = clamp(centreOf(box).x - plate / 2, box.x + CLOSE, rightOf(box) - LAMP - 4 - plate);
  return {
    ...plainFrame(viewport, build, rules),
    ...tableIn(box, ratio, rules, build, Math.max(tallest, LEAST_TALLEST), isSheet),
    rails: [{ ...rect(0, 0, width, box.y), side: 'top', isSolid: true }],
    spareFelt: undefined,
    ornaments: [],
    plate: buttonBox('row', plateX, safe.y + (bar - 38) / 2, plate, 38),
    lamp: rect(plateX + plate + 4, safe.y + (bar - 44) / 2, LAMP - 2, 44),
    panel,
  };
}

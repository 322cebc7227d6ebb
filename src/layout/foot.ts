// All that stands at the foot of the table, and the room that the columns must leave it.

import { offerAmong, welcomesAmong } from '../contract/action';
import type { Description } from '../contract/description';
import { isColumn } from '../engine/pile';
import { coachBoxOf } from './coach-box';
import type { Frame } from './frame';
import { bottomOf, overlap, type Rect } from './geometry';
import type { PileBox } from './layout';
import { type Tray, trayOf } from './tray';

const GAP = 4;

export interface Foot extends Tray {
  /** Where the coach's card stands, while there is one. */
  readonly coachBox?: Rect;
  /** The boxes that lie over the cards for as long as they are there. */
  readonly covers: readonly Rect[];
}

export function footOf(description: Description, frame: Frame, piles: readonly PileBox[]): Foot {
  const { table, actions, status, settings } = description;
  const offer = frame.panel ? undefined : offerAmong(actions);
  const isHeardOnly = status.tone === 'narration' && settings.hidesNarration;
  const welcomes = welcomesAmong(actions).length;
  const tray = trayOf(frame, piles, { status: isHeardOnly ? '' : status.text, offer, welcomes });
  const coach = coachBoxOf(table, offer, frame, piles);
  if (coach)
    return {
      ...tray,
      coachBox: coach.card,
      offer: coach.offer,
      covers: [coach.filled, coach.offer ?? []].flat(),
    };
  // A brief line is soon gone, and a quiet one lies under the cards. Beside a button it is meant to be read.
  const staysOnTop =
    status.tone === 'loud' || (!!tray.offer && status.tone !== 'brief' && status.tone !== 'passing');
  return { ...tray, covers: [tray.offer ?? [], tray.welcomes, staysOnTop ? tray.statusText : []].flat() };
}

/** How much of the field the columns must leave bare, where as they lie they would be covered. */
export function roomForFoot(description: Description, frame: Frame, piles: readonly PileBox[]): number {
  if (frame.panel) return 0;
  const { covers, coachBox } = footOf(description, frame, piles);
  const isCovered = ({ pile, box }: PileBox) =>
    isColumn(pile) && covers.some((cover) => overlap(cover, box) > 0);
  const isLeftOut = !!description.table.card && !coachBox;
  if (!isLeftOut && !piles.some(isCovered)) return 0;
  const tops = footOf(description, frame, [])
    .covers.filter(({ height }) => height > 0)
    .map(({ y }) => y);
  return bottomOf(frame.field) - Math.min(bottomOf(frame.field), ...tops) + GAP;
}

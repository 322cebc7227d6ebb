// The rooms that are earned. The others are there for the eyes.

import type { OtherItems } from '../record/other-items';
import { BACKS } from './backs';
import type { Summary } from './book';
import { MEDALS, marksByMonth, marksOf } from './calendar';
import { bestRung } from './ladder';
import { tourOf } from './tour';

interface RoomFeat {
  readonly needs: number;
  readonly count: (results: readonly Summary[], otherItems: OtherItems) => number;
}

export const ROOM_FEATS = {
  claret: { needs: 10, count: BACKS.pearl.count },
  harbour: { needs: 25, count: (results) => tourOf(results, []).won },
  observatory: { needs: 5, count: bestRung },
  plum: {
    needs: MEDALS[0].marks,
    count: (results, otherItems) => Math.max(0, ...marksByMonth(marksOf(results, otherItems)).values()),
  },
} as const satisfies Record<string, RoomFeat>;

export type EarnedRoom = keyof typeof ROOM_FEATS;

export const EARNED_ROOMS = Object.keys(ROOM_FEATS) as EarnedRoom[];

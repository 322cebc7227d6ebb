// Where a made-up deck prints its ranks and suits. All lengths are in card widths.

import { between, odds, scaleBetween, weighted } from './chance.ts';

/** A rank or a suit at the top of a card. */
export interface Mark {
  readonly shows: 'rank' | 'suit';
  readonly centre: number;
  readonly top: number;
  readonly height: number;
  /** A rank that is wider, as 10 often is, is squeezed to this. */
  readonly widest: number;
}

const mirrored = (mark: Mark): Mark => ({ ...mark, centre: 1 - mark.centre });

function rankMark(height: number, widest: number): Mark {
  const centre = between(0.008, 0.06) + Math.max(widest * between(0.38, 0.5), height * 0.3);
  return { shows: 'rank', centre, top: scaleBetween(0.02, 0.11), height, widest };
}

const suitMark = (centre: number, top: number, height: number): Mark => ({
  shows: 'suit',
  centre,
  top,
  height,
  widest: height,
});

function suitUnder(rank: Mark, height: number): Mark {
  const centre = Math.max(rank.centre + between(-0.015, 0.015), height / 2 + 0.01);
  return suitMark(centre, rank.top + rank.height + scaleBetween(0.012, 0.06), height);
}

const suitInCorner = (height: number): Mark =>
  suitMark(1 - height / 2 - between(0.02, 0.09), between(0.025, 0.1), height);

function suitBeside(rank: Mark): Mark {
  const height = rank.height * between(0.7, 1.15);
  const centre = rank.centre + rank.widest / 2 + height / 2 + between(0, 0.05);
  return suitMark(centre, rank.top + (rank.height - height) / 2, height);
}

/** As printed decks have it. */
function under(): Mark[] {
  const height = scaleBetween(0.1, 0.26);
  const rank = rankMark(height, height * between(0.55, 1.35));
  const marks = [rank, suitUnder(rank, Math.min(0.2, height * between(0.5, 1.1)))];
  if (odds(0.14)) return [...marks, ...marks.map(mirrored)];
  return odds(0.15) ? [...marks, suitInCorner(scaleBetween(0.11, 0.3))] : marks;
}

/** As phones have it. */
function across(): Mark[] {
  const height = scaleBetween(0.15, 0.46);
  const rank = rankMark(height, Math.min(0.5, height * between(0.9, 1.6)));
  const suit = suitInCorner(Math.min(0.4, height * between(0.55, 1.25)));
  const marks = [rank, suit];
  if (odds(0.25)) marks.push(suitUnder(rank, height * between(0.45, 0.9)));
  if (suit.height < 0.22 && odds(0.25)) {
    marks.push({ ...suit, shows: 'rank', centre: suit.centre - suit.height * 1.05 });
  }
  return marks;
}

function beside(): Mark[] {
  const height = scaleBetween(0.115, 0.34);
  const rank = rankMark(height, height * between(0.8, 1.35));
  const suit = suitBeside(rank);
  if (odds(0.2)) {
    const shift = 0.5 - (rank.centre + suit.centre) / 2;
    return [rank, suit].map((mark) => ({ ...mark, centre: mark.centre + shift }));
  }
  return odds(0.25) ? [rank, suit, suitUnder(rank, suit.height * 0.8)] : [rank, suit];
}

function alone(): Mark[] {
  const height = scaleBetween(0.105, 0.22);
  return [rankMark(height, height * between(0.9, 1.5))];
}

const LAYOUTS = { under, across, beside, alone };

/** The first mark is the chief rank. */
export function indexMarks(): { marks: Mark[]; leavesRoom: boolean } {
  const name = weighted({ under: 53, across: 29, beside: 13, alone: 5 });
  const marks = LAYOUTS[name]();
  const isMirrored = odds(name === 'alone' ? 0.5 : 0.06);
  return {
    marks: isMirrored ? marks.map(mirrored) : marks,
    leavesRoom: name === 'under' || name === 'alone',
  };
}

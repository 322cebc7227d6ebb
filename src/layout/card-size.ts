/** Seven dealt cards that end in a king, and a full run on that king. */
const TALLEST_COLUMN = 19;
/** Large cards keep their large index, though a column taller than this then clips its foot. */
const TALLEST_FOR_LARGE = 16;
const TALLEST_FOR_JUMBO = 17;
const WIDEST_COMPACT_FACE = 72;

export interface CardSize {
  readonly width: number;
  readonly height: number;
  readonly corner: number;
  /** The height of the index, and its distance from the top edge. */
  readonly rank: number;
  readonly inset: number;
  /** How much of a covered card shows, where there is room. */
  readonly strip: number;
  /** A full face has true pips or the whole court. A compact one has one pip or half the court. */
  readonly isFull: boolean;
}

/** How much of its last card even the tallest column shows. */
export const lastCardShows = (height: number): number => Math.max(28, Math.min(height / 2, 44));

/** The strip that suits an index. */
export const usualStripOf = ({ inset, rank, isFull }: Pick<CardSize, 'inset' | 'rank' | 'isFull'>): number =>
  inset + rank * (isFull ? 1.52 : 1.6);

/** The least height in which the tallest column can be read. */
export const tallestColumnOf = ({ inset, rank, height }: CardSize): number =>
  (TALLEST_COLUMN - 1) * (inset + rank + 2) + lastCardShows(height);

/**
 * Sizes a card and its index, so that the tallest column can be read in `roomFor(height)`.
 * Width and height are even in device pixels, which puts a card's centre on a whole one.
 */
export function cardSize(
  wanted: number,
  aspect: number,
  roomFor: (height: number) => number,
  ratio: number,
  isLarge: boolean,
  tallest = isLarge ? TALLEST_FOR_LARGE : TALLEST_COLUMN,
): CardSize {
  const even = (length: number) => Math.max(2, 2 * Math.floor((length * ratio) / 2 + 0.01)) / ratio;
  const width = even(wanted);
  const height = even(wanted * aspect);
  const isFull = width > WIDEST_COMPACT_FACE * (isLarge ? 1.4 : 1);
  const tightest = (roomFor(height) - lastCardShows(height)) / (tallest - 1);
  const fitting = isLarge ? tightest - 3.5 : (tightest - 2) / 1.22;
  const rank = Math.max(
    4,
    Math.min(isFull ? Math.max(width * (isLarge ? 0.22 : 0.17), isLarge ? 28 : 19) : width * 0.355, fitting),
  );
  const inset = Math.max(1, Math.min(rank * 0.31, tightest - 2 - rank));
  const corner = isFull ? width * 0.066 : width * 0.095;
  return { width, height, corner, rank, inset, strip: usualStripOf({ inset, rank, isFull }), isFull };
}

/** The same card with the largest index that its width allows, and that a column of `tallest` can show in `room`. */
export function jumboSize(card: CardSize, space: number, tallest = TALLEST_FOR_JUMBO): CardSize {
  const tightest = (space - lastCardShows(card.height)) / (tallest - 1);
  const wanted = Math.min(Math.max(card.width * 0.295, Math.min(card.width * 0.48, 24)), card.height * 0.36);
  const rank = Math.max(card.rank, Math.min(wanted, tightest - 5));
  const inset = Math.max(2.5, rank * 0.15);
  const hasTallStrip = card.strip > usualStripOf(card);
  return {
    ...card,
    rank,
    inset,
    strip: Math.max(rank + 2 * inset + 1, hasTallStrip ? card.strip : Math.min(card.strip, rank * 1.5)),
  };
}

import { ACE, type Card, isRed, JACK, KING, RANK_LETTERS, rankOf, suitOf } from '../engine/card';
import { serif } from './fonts';
import {
  apart,
  type Brush,
  blend,
  type CardShape,
  fill,
  type Picture,
  shade,
  stroke,
  traceBox,
  traceCircle,
} from './picture';
import { paintSuit, SUIT_REACH } from './signs';
import type { Courts } from './supplies';
import { faded, THEME } from './theme';

export interface FaceSize extends CardShape {
  readonly rank: number;
  readonly inset: number;
  /** The picture starts here, so that a covered card shows only its index. */
  readonly strip: number;
  readonly isFull: boolean;
}

const TWO_COLOURS = [THEME.suitBlack, THEME.suitRed, THEME.suitRed, THEME.suitBlack];
export const FOUR_COLOURS = [THEME.suitClubs, THEME.suitDiamonds, THEME.suitRed, THEME.suitBlack];

/** The heights of a card's pips from 0 to 1: those in both side files, then those in the middle one. */
const PIPS: Readonly<Record<number, readonly [number[], number[]]>> = {
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  10: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

/** A blank card, with the soft shade that parts it from the one beneath. */
export function blankPicture(size: FaceSize, paintOn: (brush: Brush) => void): Picture {
  const { width, height, isFull } = size;
  const paint = (brush: Brush) => {
    apart(brush, () => {
      traceBox(brush, size);
      shade(brush, faded(THEME.cardShade, 0.24), isFull ? 5 : 2.5, isFull ? -1 : -0.5);
      fill(
        brush,
        blend(
          brush.createLinearGradient(0, 0, width / 4, height),
          THEME.card,
          THEME.card,
          THEME.cardMiddle,
          THEME.cardFoot,
        ),
      );
    });
    traceBox(brush, size, 0.3);
    stroke(brush, faded(THEME.cardEdge, 0.44), isFull ? 0.8 : 0.5);
    paintOn(brush);
  };
  return { width, height, bleed: 7, paint };
}

export function facePicture(card: Card, size: FaceSize, courts: Courts, isFourColour: boolean): Picture {
  const colour = (isFourColour ? FOUR_COLOURS : TWO_COLOURS)[suitOf(card)];
  return blankPicture(size, (brush) => {
    // Without colour, four inks are only four greys. A band behind the index tells the dark suits from the warm.
    const isBanded = isFourColour && !isRed(card);
    if (isBanded) paintBand(brush, size, colour);
    paintIndex(brush, card, size, isBanded ? THEME.card : colour);
    (size.isFull ? paintFull : paintCompact)(brush, card, size, colour, courts.get(card));
  });
}

function paintBand(brush: Brush, size: FaceSize, colour: string): void {
  const edge = size.isFull ? 2 : 1;
  const height = Math.min(size.strip - edge, 2 * size.inset + size.rank + edge);
  const corner = Math.max(size.corner - edge, 0);
  brush.beginPath();
  brush.roundRect(edge, edge, size.width - 2 * edge, height - edge, [corner, corner, 0, 0]);
  fill(brush, colour);
}

function paintIndex(brush: Brush, card: Card, { width, rank: tall, inset }: FaceSize, colour: string): void {
  const rank = rankOf(card);
  const isCrowded = tall > width * 0.28;
  const side = width * (isCrowded ? 0.078 : 0.095);
  const sign = tall * (isCrowded ? 0.97 : 1.04);
  const reach = sign * SUIT_REACH[suitOf(card)];
  paintSuit(brush, suitOf(card), width - side - reach, inset + tall / 2, sign, colour);
  apart(brush, () => {
    brush.font = serif(tall / 0.7);
    brush.fillStyle = colour;
    brush.translate(side, inset + tall);
    if (rank === 10) {
      brush.scale(Math.min(0.92, (width - 2 * side - sign) / (tall * 1.7)), 1);
      brush.fillText('1', -tall * 0.04, 0);
      brush.fillText('0', brush.measureText('1').width - tall * 0.12, 0);
      return;
    }
    // The tails of J and Q would be cut by the next card.
    if (rank >= JACK && rank < KING)
      brush.transform(0.93, 0, 0, 0.93, rank === JACK ? tall * 0.06 : 0, -tall * 0.08);
    brush.fillText(RANK_LETTERS[rank - 1], 0, 0);
  });
}

function paintFull(brush: Brush, card: Card, size: FaceSize, colour: string, court?: HTMLImageElement): void {
  const side = Math.round(size.width * 0.095);
  const top = Math.ceil(size.strip);
  const frame = {
    width: size.width - 2 * side,
    height: size.height - top - side * 0.85,
    corner: size.corner / 2,
  };
  brush.translate(side, top);
  if (court) paintCourt(brush, court, frame, [0, -frame.height * 0.014, frame.width, frame.height * 1.028]);
  else if (rankOf(card) === ACE || rankOf(card) >= JACK) paintMedallion(brush, card, frame, colour);
  else paintPips(brush, card, frame, colour);
  traceBox(brush, frame, 0.5);
  stroke(brush, court ? THEME.frame : faded(THEME.frame, 0.4), 1);
}

function paintCompact(
  brush: Brush,
  card: Card,
  size: FaceSize,
  colour: string,
  court?: HTMLImageElement,
): void {
  const frame = { width: size.width - 6, height: size.height - size.strip - 3.5, corner: 2 };
  if (!court) {
    const sign = Math.min(size.width * 0.62, frame.height * 0.84);
    paintSuit(brush, suitOf(card), size.width / 2, size.strip + frame.height * 0.47, sign, colour);
    return;
  }
  const across = frame.width * 1.1;
  brush.translate(3, size.strip + 0.5);
  traceBox(brush, frame);
  fill(brush, THEME.courtGround);
  paintCourt(brush, court, frame, [(frame.width - across) / 2, 0, across, (across * 20) / 13]);
  traceBox(brush, frame);
  stroke(brush, THEME.frame, 0.75);
}

function paintCourt(
  brush: Brush,
  court: HTMLImageElement,
  frame: CardShape,
  box: [number, number, number, number],
): void {
  apart(brush, () => {
    traceBox(brush, frame);
    brush.clip();
    brush.drawImage(court, ...box);
  });
}

function paintMedallion(brush: Brush, card: Card, { width, height }: CardShape, colour: string): void {
  const [x, y, radius] = [width / 2, height / 2, Math.min(width, height) * 0.41];
  traceCircle(brush, x, y, radius);
  stroke(brush, THEME.frame, 1);
  for (let bead = 0; bead < 48; bead++) {
    const angle = (bead * Math.PI) / 24;
    traceCircle(brush, x + radius * 0.91 * Math.cos(angle), y + radius * 0.91 * Math.sin(angle), radius / 60);
    fill(brush, THEME.frame);
  }
  paintSuit(
    brush,
    suitOf(card),
    x,
    y + radius * [-0.04, 0, 0.04, -0.04][suitOf(card)],
    radius * 1.24,
    colour,
  );
}

function paintPips(brush: Brush, card: Card, { width, height }: CardShape, colour: string): void {
  const rank = rankOf(card);
  const [sides, middle] = PIPS[rank];
  const sign = Math.min(width, height / 1.3) * (rank > 8 ? 0.245 : rank > 5 ? 0.273 : 0.3);
  const spread = width * (rank > 5 ? 0.28 : 0.255);
  const paintFile = (heights: number[], x: number) => {
    for (const share of heights) {
      const y = height / 2 + (share - 0.5) * (height * 0.875 - sign);
      paintSuit(brush, suitOf(card), width / 2 + x, y, share > 0.5 ? -sign : sign, colour);
    }
  };
  paintFile(sides, -spread);
  paintFile(sides, spread);
  paintFile(middle, 0);
}

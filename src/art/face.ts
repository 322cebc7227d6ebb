import type { Face } from '../contract/looks';
import { ACE, type Card, isRed, JACK, KING, RANK_LETTERS, rankOf, suitOf } from '../engine/card';
import { plain, serif } from './fonts';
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
import { faded, THEME, type Theme } from './theme';

export interface FaceSize extends CardShape {
  readonly rank: number;
  readonly inset: number;
  /** The picture starts here, so that a covered card shows only its index. */
  readonly strip: number;
  readonly isFull: boolean;
}

/** The settings that a card's face follows. */
export interface FaceLook {
  readonly face: Face;
  readonly fourColours: boolean;
}

export function inkOf(card: Card, theme: Theme, { face, fourColours }: FaceLook): string {
  const black = face === 'jumbo' ? theme.suitJumbo : theme.suitBlack;
  if (fourColours) return [theme.suitClubs, theme.suitDiamonds, theme.suitRed, black][suitOf(card)];
  return isRed(card) ? theme.suitRed : black;
}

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
      shade(brush, faded(brush.theme.cardShade, 0.24), isFull ? 5 : 2.5, isFull ? -1 : -0.5);
      fill(
        brush,
        blend(
          brush.createLinearGradient(0, 0, width / 4, height),
          brush.theme.card,
          brush.theme.card,
          brush.theme.cardMiddle,
          brush.theme.cardFoot,
        ),
      );
    });
    traceBox(brush, size, 0.3);
    stroke(brush, faded(brush.theme.cardEdge, 0.44), isFull ? 0.8 : 0.5);
    paintOn(brush);
  };
  return { width, height, bleed: 7, paint };
}

export function facePicture(card: Card, size: FaceSize, courts: Courts, look: FaceLook): Picture {
  return blankPicture(size, (brush) => {
    const colour = inkOf(card, brush.theme, look);
    // Without colour, four inks are only four greys. A band behind the index tells the dark suits from the warm.
    const isBanded = look.fourColours && !isRed(card);
    if (isBanded) paintBand(brush, size, colour);
    paintIndex(brush, card, size, isBanded ? brush.theme.card : colour, look.face);
    if (look.face === 'minimal') paintMark(brush, card, size, colour);
    else
      (size.isFull && look.face === 'house' ? paintFull : paintCompact)(
        brush,
        card,
        size,
        colour,
        courts.get(card),
      );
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

function paintIndex(
  brush: Brush,
  card: Card,
  { width, rank: tall, inset }: FaceSize,
  colour: string,
  face: Face,
): void {
  const rank = rankOf(card);
  const isCrowded = tall > width * 0.28;
  const side = width * (tall > width * 0.4 ? 0.05 : isCrowded ? 0.078 : 0.095);
  const sign = Math.min(tall * (isCrowded ? 0.97 : 1.04), width * 0.38);
  const reach = sign * SUIT_REACH[suitOf(card)];
  paintSuit(brush, suitOf(card), width - side - reach, inset + tall / 2, sign, colour);
  apart(brush, () => {
    brush.font = (face === 'minimal' ? plain : serif)(tall / (face === 'minimal' ? 0.68 : 0.7));
    brush.fillStyle = colour;
    brush.translate(side, inset + tall);
    if (rank === 10) {
      brush.scale(Math.min(0.92, (width - 2 * side - sign) / (tall * 1.7), face === 'minimal' ? 0.8 : 1), 1);
      brush.fillText('1', -tall * 0.04, 0);
      // Atkinson's zero has a slash.
      brush.fillText(face === 'minimal' ? 'O' : '0', brush.measureText('1').width - tall * 0.12, 0);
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
  if (court)
    paintCourt(
      brush,
      court,
      frame,
      [0, -frame.height * 0.014, frame.width, frame.height * 1.028],
      THEME.card,
    );
  else if (rankOf(card) === ACE || rankOf(card) >= JACK) paintMedallion(brush, card, frame, colour);
  else paintPips(brush, card, frame, colour);
  traceBox(brush, frame, 0.5);
  stroke(brush, court ? brush.theme.frame : faded(brush.theme.frame, 0.4), 1);
}

function paintCompact(
  brush: Brush,
  card: Card,
  size: FaceSize,
  colour: string,
  court?: HTMLImageElement,
): void {
  const edge = size.isFull ? size.width * 0.07 : 3;
  const frame = {
    width: size.width - 2 * edge,
    height: size.height - size.strip - edge - 0.5,
    corner: edge * 0.66,
  };
  if (!court) {
    const sign = Math.min(size.width * 0.62, frame.height * 0.84);
    paintSuit(brush, suitOf(card), size.width / 2, size.strip + frame.height * 0.47, sign, colour);
    return;
  }
  const across = frame.width * 1.1;
  brush.translate(edge, size.strip + 0.5);
  paintCourt(
    brush,
    court,
    frame,
    [(frame.width - across) / 2, 0, across, (across * 20) / 13],
    THEME.courtGround,
  );
  traceBox(brush, frame);
  stroke(brush, brush.theme.frame, 0.75);
}

function paintCourt(
  brush: Brush,
  court: HTMLImageElement,
  frame: CardShape,
  box: [number, number, number, number],
  ground: string,
): void {
  apart(brush, () => {
    traceBox(brush, frame);
    brush.clip();
    fill(brush, ground);
    brush.drawImage(court, ...box);
    brush.globalCompositeOperation = 'multiply';
    fill(brush, brush.theme.courtLight);
  });
}

/** On a grid of 24 about the centre: a shield, and two crowns. */
const EMBLEMS = [
  'M-8-9H8V-1L0-7-8-1ZM-8 2L0-4 8 2C7 7 3 9 0 11-3 9-7 7-8 2Z',
  'M-9 5L-11-5-6 0-4-8-1.5-1 0-10 1.5-1 4-8 6 0 11-5 9 5ZM-9 7H9V9H-9Z',
  'M-9 8L-12-6-5 0 0-9 5 0 12-6 9 8Z',
];

/** The minimal face's one mark. */
function paintMark(
  brush: Brush,
  card: Card,
  { width, height, strip, isFull }: FaceSize,
  colour: string,
): void {
  const x = width / 2;
  const y = strip + (height - strip) * 0.47;
  const sign = Math.min(width * (isFull ? 0.34 : 0.5), (height - strip) * 0.7);
  if (rankOf(card) < JACK) {
    paintSuit(brush, suitOf(card), x, y, sign, colour);
    return;
  }
  traceCircle(brush, x, y, sign * 0.82);
  if (isFull) stroke(brush, colour, 1);
  brush.transform(sign / 24, 0, 0, sign / 24, x, y);
  brush.fillStyle = colour;
  brush.fill(new Path2D(EMBLEMS[rankOf(card) - JACK]));
}

function paintMedallion(brush: Brush, card: Card, { width, height }: CardShape, colour: string): void {
  const x = width / 2;
  const y = height / 2;
  const radius = Math.min(width, height) * 0.41;
  traceCircle(brush, x, y, radius);
  stroke(brush, brush.theme.frame, 1);
  for (let bead = 0; bead < 48; bead++) {
    const angle = (bead * Math.PI) / 24;
    traceCircle(brush, x + radius * 0.91 * Math.cos(angle), y + radius * 0.91 * Math.sin(angle), radius / 60);
    fill(brush, brush.theme.frame);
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

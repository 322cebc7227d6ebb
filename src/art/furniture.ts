import { FIRST_HOME, isCell, isHome, type Pile } from '../engine/pile';
import { sans, serif } from './fonts';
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
import { paintCrest, paintSuit } from './signs';
import { faded } from './theme';

const DIAMONDS = 1;

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The well in the felt that an empty pile shows. */
export function slotPicture(pile: Pile, size: CardShape): Picture {
  const { width, height } = size;
  const paint = (brush: Brush) => {
    apart(brush, () => {
      traceBox(brush, size);
      fill(brush, faded(brush.theme.well, 0.28));
      brush.clip();
      traceBox(brush, size, -11);
      shade(brush, faded(brush.theme.shadow, 0.67), width * 0.07, width * 0.02);
      stroke(brush, brush.theme.shadow, 20);
    });
    traceBox(brush, size, 0.5);
    stroke(brush, isHome(pile) ? faded(brush.theme.inlay, 0.5) : faded(brush.theme.chalk, 0.3), 1);
    if (isCell(pile)) {
      traceCircle(brush, width / 2, height / 2, Math.max(width * 0.075, 5));
      stroke(brush, faded(brush.theme.chalk, 0.19), 1);
    }
    if (!isHome(pile)) return;
    traceBox(brush, { ...size, corner: size.corner + 2.5 }, 6.5);
    if (width > 72) stroke(brush, faded(brush.theme.inlay, 0.17), 1);
    paintSuit(
      brush,
      pile - FIRST_HOME,
      width / 2,
      height / 2 + 1,
      width * 0.42,
      faded(brush.theme.shadow, 0.33),
    );
    paintSuit(brush, pile - FIRST_HOME, width / 2, height / 2, width * 0.42, faded(brush.theme.inlay, 0.47));
  };
  return { width, height, bleed: 0, paint };
}

/** Centres spaced capitals, and gives their width. Canvas `letterSpacing` is missing from older Safari. */
function paintSpaced(brush: Brush, text: string, size: number, spacing: number, colour: string): number {
  brush.font = serif(size);
  brush.fillStyle = colour;
  const advances = [...text].map((letter) => brush.measureText(letter).width + spacing);
  const width = advances.reduce((sum, advance) => sum + advance) - spacing;
  let x = -width / 2;
  for (const [index, letter] of [...text].entries()) {
    brush.fillText(letter, x, size * 0.35);
    x += advances[index];
  }
  return width;
}

function paintMotto(brush: Brush, { width, height }: Size, text: string): void {
  const colour = faded(brush.theme.inlay, 0.32);
  const end = paintSpaced(brush, text, height, height * 0.42, colour) / 2 + height * 1.2;
  for (const side of [-1, 1]) {
    paintSuit(brush, DIAMONDS, side * end, 0, height * 0.55, colour);
    brush.fillStyle = blend(
      brush.createLinearGradient(side * end, 0, (side * width) / 2, 0),
      colour,
      faded(brush.theme.inlay, 0),
    );
    brush.fillRect(side * (end + height * 0.7), -0.5, side * (width / 2 - end - height * 0.7), 1);
  }
}

function paintCaption(brush: Brush, { width }: Size, text: string, colour: string): void {
  const end = paintSpaced(brush, text, 8, 1.8, faded(colour, 0.72)) / 2 + 6;
  for (const side of [-1, 1]) {
    brush.beginPath();
    brush.moveTo(side * end, 0);
    brush.lineTo((side * width) / 2, 0);
    brush.lineTo((side * width) / 2, -5);
    stroke(brush, faded(colour, 0.38), 0.75);
  }
}

function paintLines(brush: Brush, { width, height }: Size, lines: readonly string[]): void {
  Object.assign(brush, { font: sans(14), fillStyle: brush.theme.chalk, textBaseline: 'middle' });
  for (const [index, line] of lines.entries())
    brush.fillText(line, -width / 2, ((index - (lines.length - 1) / 2) * height) / 2, width);
}

export function ornamentPicture(
  kind: 'crest' | 'motto' | 'reminder' | 'cells' | 'foundations',
  size: Size,
  text: string,
): Picture {
  const paint = (brush: Brush) => {
    brush.translate(size.width / 2, size.height / 2);
    if (kind === 'crest') paintCrest(brush, 0, 0, size.width / 2 - 1, faded(brush.theme.inlay, 0.38));
    else if (kind === 'motto') paintMotto(brush, size, text);
    else if (kind === 'reminder') paintLines(brush, size, text.split('\n'));
    else paintCaption(brush, size, text, kind === 'cells' ? brush.theme.chalk : brush.theme.inlay);
  };
  return { width: size.width, height: size.height, bleed: 2, paint };
}

/** A dark bar, with a brass line on the edge that faces the table. */
export function railPicture(
  side: 'top' | 'bottom' | 'left' | 'right',
  { width, height }: Size,
  isSolid: boolean,
): Picture {
  const paint = (brush: Brush) => {
    apart(brush, () => {
      if (isSolid) shade(brush, faded(brush.theme.shadow, 0.67), 14);
      brush.fillStyle = isSolid
        ? blend(brush.createLinearGradient(0, 0, 0, height), brush.theme.rail, brush.theme.railFoot)
        : faded(brush.theme.rail, 0.55);
      brush.fillRect(0, 0, width, height);
    });
    const isAcross = side === 'top' || side === 'bottom';
    const along = brush.createLinearGradient(0, 0, isAcross ? width : 0, isAcross ? 0 : height);
    brush.fillStyle = blend(
      along,
      faded(brush.theme.frame, 0.19),
      faded(brush.theme.inlay, 0.69),
      faded(brush.theme.frame, 0.19),
    );
    if (isAcross) brush.fillRect(0, side === 'top' ? height - 1 : 0, width, 1);
    else brush.fillRect(side === 'left' ? width - 1 : 0, 0, 1, height);
  };
  return { width, height, bleed: isSolid ? 16 : 0, paint };
}

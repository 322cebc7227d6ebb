import {
  apart,
  type Brush,
  type CardShape,
  clipOutside,
  fill,
  type Picture,
  shade,
  stroke,
  traceBox,
} from './picture';
import { faded, type Theme } from './theme';

/** Only the blur of a box, whose own fill is painted far off the canvas. */
function paintBlur(brush: Brush, size: CardShape, colour: string, blur: number, drop: number): void {
  const away = 10_000;
  apart(brush, () => {
    brush.translate(0, -away);
    shade(brush, colour, blur, away + drop);
    traceBox(brush, size, 1);
    fill(brush, brush.theme.shadow);
  });
}

/** What a card casts on the felt. */
export function shadowPicture(size: CardShape): Picture {
  const paint = (brush: Brush) => {
    paintBlur(brush, size, faded(brush.theme.cardShadow, 0.53), size.width * 0.14, size.width * 0.055);
    paintBlur(brush, size, faded(brush.theme.cardShadow, 0.5), 2, 1.5);
  };
  return { ...size, bleed: size.width * 0.24, paint };
}

/** What a card casts from the air. */
export function liftShadowPicture(size: CardShape): Picture {
  const blur = Math.max(14, size.width * 0.16);
  return {
    ...size,
    bleed: blur * 1.3,
    paint: (brush) => paintBlur(brush, size, faded(brush.theme.cardShadow, 0.5), blur, 0),
  };
}

function rimPicture(
  size: CardShape,
  coloursIn: (theme: Theme) => [line: string, glow: string, wash: string],
): Picture {
  const blur = size.width > 72 ? 20 : 11;
  const paint = (brush: Brush) => {
    const [line, glow, wash] = coloursIn(brush.theme);
    traceBox(brush, size);
    fill(brush, wash);
    clipOutside(brush, size);
    traceBox(brush, size, -1);
    shade(brush, glow, blur);
    stroke(brush, line, 2.5);
    stroke(brush, line, 2.5);
  };
  return { ...size, bleed: blur * 1.3, paint };
}

/** The outline of a legal destination. */
export const targetPicture = (size: CardShape): Picture =>
  rimPicture(size, (theme) => [theme.hint, theme.hintGlow, faded(theme.hintGlow, 0.11)]);

/** The outline of a selected card. */
export const selectedPicture = (size: CardShape): Picture =>
  rimPicture(size, (theme) => [
    theme.selected,
    faded(theme.selectedGlow, 0.69),
    faded(theme.selectedWash, 0.11),
  ]);

/** The outline of the move that lost the game. */
export const fatalPicture = (size: CardShape): Picture =>
  rimPicture(size, (theme) => [theme.fatal, theme.fatalGlow, faded(theme.fatalGlow, 0.11)]);

/** The outline of a card that the player is looking for. */
export const foundPicture = (size: CardShape): Picture =>
  rimPicture(size, (theme) => [theme.found, theme.foundGlow, faded(theme.foundGlow, 0.06)]);

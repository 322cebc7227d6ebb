// All of a screenshot that is not cards, and the wear that a screenshot may have had.

import { type Canvas, type SKRSContext2D as Context, createCanvas, loadImage } from '@napi-rs/canvas';
import { between, odds, oneOf, scaleBetween, weighted, whole } from './chance.ts';
import { ANY_HUE, anyColour, colour, grey } from './colours.ts';
import { LATIN_FONTS, ODDMENTS } from './supplies.ts';

const WORDS =
  'Game Undo Hint New Score: Moves 0 Time 00:42 Menu Help 128 FreeCell #617 Options 9:41 Quit A 5'.split(' ');

function feltColour(): string {
  const felts = {
    green: colour([95, 170], [30, 100], [12, 48]),
    any: anyColour(),
    grey: grey(0, 100),
    pale: grey(85, 100),
  };
  return felts[weighted({ green: 45, any: 33, grey: 14, pale: 8 })];
}

/** Specks, blown up. Fine ones look like cloth, and coarse ones like a photograph. */
function paintSpecks(context: Context, width: number, height: number): void {
  const specks = createCanvas(48, 48).getContext('2d');
  const pixels = specks.createImageData(48, 48);
  const isGrey = odds(0.6);
  for (let at = 0; at < pixels.data.length; at += 4) {
    const level = whole(0, 255);
    pixels.data.set(isGrey ? [level, level, level, 255] : [level, whole(0, 255), whole(0, 255), 255], at);
  }
  specks.putImageData(pixels, 0, 0);
  const grain = scaleBetween(1, 60);
  context.save();
  context.globalAlpha = scaleBetween(0.04, 0.6);
  context.scale(grain, grain * (odds(0.2) ? 12 : 1));
  context.fillStyle = context.createPattern(specks.canvas, 'repeat');
  context.fillRect(0, 0, width, height);
  context.restore();
}

export function paintFelt(context: Context, width: number, height: number): void {
  context.fillStyle = feltColour();
  context.fillRect(0, 0, width, height);
  if (odds(0.4)) {
    const light = context.createLinearGradient(between(0, width), 0, between(0, width), height);
    light.addColorStop(0, anyColour(between(0, 0.5)));
    light.addColorStop(1, grey(0, 30, between(0, 0.6)));
    context.fillStyle = light;
    context.fillRect(0, 0, width, height);
  }
  for (let count = odds(0.15) ? whole(2, 10) : 0; count > 0; count--) {
    const size = scaleBetween(0.15, 1.2) * Math.max(width, height);
    context.drawImage(oneOf(ODDMENTS), between(-size / 2, width), between(-size / 2, height), size, size);
  }
  if (odds(0.35)) paintSpecks(context, width, height);
}

/** A bar, a button, an icon or some words, about the size of a card. */
export function paintClutter(context: Context, x: number, y: number, cardWidth: number): void {
  const kind = weighted({ bar: 20, button: 25, icon: 20, words: 30, lines: 7, panel: 5 });
  const size = cardWidth * scaleBetween(0.15, 0.8);
  if (kind === 'icon') {
    context.drawImage(oneOf(ODDMENTS), x, y, size * 1.4, size * 1.4);
    return;
  }
  context.fillStyle = odds(0.5) ? grey(80, 100) : anyColour();
  context.beginPath();
  if (kind === 'bar') context.rect(x - 20 * cardWidth, y, 40 * cardWidth, size * 1.3);
  if (kind === 'button') context.roundRect(x, y, size * between(1.2, 5), size * 1.3, size * between(0, 0.4));
  if (kind === 'panel') context.rect(x, y, cardWidth * between(1.8, 6), cardWidth * between(1, 6));
  context.fill();
  context.fillStyle = odds(0.7) ? grey(0, 100) : anyColour();
  context.font = `${Math.round(size * 0.8)}px "${oneOf(oneOf(LATIN_FONTS))}"`;
  const word = () => (odds(0.3) ? whole(0, 31) : oneOf(WORDS));
  for (let line = kind === 'lines' ? whole(3, 8) : 1; line > 0; line--)
    context.fillText(Array.from({ length: whole(1, 4) }, word).join('  '), x + size * 0.2, y + size * line);
}

/** A pointer, or a line that someone has drawn over the cards. */
export function paintScribble(context: Context, x: number, y: number, cardWidth: number): void {
  const reach = cardWidth * scaleBetween(0.15, 3);
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(x + between(-reach, reach), y + between(-reach, reach));
  for (const [ink, width] of [
    [grey(0, 20), 0.06],
    [colour(ANY_HUE, [60, 100], [45, 100]), 0.035],
  ] as const) {
    context.strokeStyle = ink;
    context.lineWidth = cardWidth * width;
    context.stroke();
  }
}

/** The pixels, perhaps after the picture has been blurred or saved as a JPEG. */
export async function wornPixels(canvas: Canvas): Promise<ImageData> {
  const { width, height } = canvas;
  const context = canvas.getContext('2d');
  context.resetTransform();
  if (odds(0.2)) {
    const share = between(0.6, 0.95);
    const small = createCanvas(Math.round(width * share), Math.round(height * share));
    small.getContext('2d').drawImage(canvas, 0, 0, small.width, small.height);
    context.imageSmoothingEnabled = odds(0.8);
    context.drawImage(small, 0, 0, width, height);
  }
  if (odds(0.3)) context.drawImage(await loadImage(canvas.encodeSync('jpeg', whole(45, 92))), 0, 0);
  return context.getImageData(0, 0, width, height) as ImageData;
}

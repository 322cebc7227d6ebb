// Paints one rank or one suit. The context is scaled so that a card is 1 wide.

import type { SKRSContext2D as Context } from '@napi-rs/canvas';
import { between } from './chance.ts';
import type { Deck } from './deck.ts';
import type { Mark } from './indices.ts';

const FONT_SIZE = 40;

function shake(context: Context, { wobble }: Deck): void {
  if (!wobble) return;
  const slip = () => between(-wobble, wobble);
  context.transform(1 + slip(), slip(), slip(), 1 + slip(), 0, 0);
}

export function paintSuit(
  context: Context,
  deck: Deck,
  suit: number,
  x: number,
  y: number,
  size: number,
): void {
  const shape = deck.shapes[suit];
  context.save();
  context.translate(x, y);
  context.scale(Math.abs(size) * deck.suitWidth * (suit === 1 ? deck.diamondWidth : 1), size);
  shake(context, deck);
  context.fillStyle = deck.inks[suit];
  if (deck.suitFinish !== 'hollow') context.fill(shape);
  if (deck.suitFinish === 'glossy') {
    const gloss = context.createRadialGradient(-0.15, -0.2, 0, -0.15, -0.2, 0.45);
    gloss.addColorStop(0, 'rgba(255, 255, 255, 0.55)');
    gloss.addColorStop(1, 'rgba(255, 255, 255, 0)');
    context.fillStyle = gloss;
    context.fill(shape);
  } else if (deck.suitFinish !== 'flat') {
    context.strokeStyle = deck.suitFinish === 'hollow' ? deck.inks[suit] : 'black';
    context.lineWidth = deck.suitFinish === 'hollow' ? 0.11 : 0.05;
    context.stroke(shape);
  }
  context.restore();
}

export function paintRank(context: Context, deck: Deck, rank: number, ink: string, mark: Mark): void {
  const text = deck.ranks[rank - 1];
  const isBare = text === '10' && deck.hasBareTen;
  const shown = isBare ? '0' : text;
  context.save();
  context.font = `${FONT_SIZE}px "${/\d/.test(text) ? deck.font : deck.letterFont}"`;
  const box = context.measureText(shown);
  const ascent = box.actualBoundingBoxAscent;
  // A tail hangs below the line, but is squeezed where it is long.
  const down = mark.height / Math.max(ascent, (ascent + box.actualBoundingBoxDescent) * 0.87);
  const bar = isBare ? ascent * 0.36 : 0;
  const width = box.actualBoundingBoxLeft + box.actualBoundingBoxRight + bar;
  const across = Math.min(down * deck.stretch, mark.widest / width);
  const slack = deck.isFlush && mark.centre < 0.3 ? (mark.widest - width * across) / 2 : 0;
  const centre = Math.max(mark.centre - slack * 0.6, (width * across) / 2 + 0.008);
  context.translate(Math.min(centre, 0.992 - (width * across) / 2), mark.top);
  shake(context, deck);
  context.scale(across, down);
  const left = box.actualBoundingBoxLeft + bar - width / 2;
  if (deck.rankShadow) {
    context.fillStyle = deck.rankShadow;
    context.fillText(shown, left + 1.5, ascent + 1.5);
  }
  context.fillStyle = ink;
  context.fillText(shown, left, ascent);
  if (isBare) context.fillRect(-width / 2, 0, ascent * 0.17, ascent);
  if (deck.boldness) {
    context.strokeStyle = ink;
    context.lineWidth = deck.boldness * FONT_SIZE;
    context.strokeText(shown, left, ascent);
  }
  context.restore();
}

// A sample for the finder: part of a table seen from afar, and where each pile and empty place lies in it.

import { createCanvas } from '@napi-rs/canvas';
import { DECK } from '../src/engine/card.ts';
import { resample } from '../src/vision/picture.ts';
import { between, odds, scaleBetween, shuffled, whole } from './chance.ts';
import { newDeck } from './deck.ts';
import { newSlotStyle, newStep, paintColumn, paintSlot } from './piles.ts';
import { paintClutter, paintFelt, paintScribble, wornPixels } from './surroundings.ts';

const SIDE = 160;
/** The table is painted this much larger and then reduced, as a screenshot is. */
const FINENESS = 2;

export async function tableSample() {
  const deck = newDeck();
  // Some are too small or too large for the finder, which must learn to say so by their width.
  const cardWidth = FINENESS * (odds(0.85) ? scaleBetween(16, 44) : scaleBetween(9, 70));
  const side = SIDE * FINENESS;
  const canvas = createCanvas(side, side);
  const context = canvas.getContext('2d');
  paintFelt(context, side, side);
  const isBare = odds(0.06);
  for (let count = whole(0, isBare ? 25 : 7); count > 0; count--) {
    paintClutter(context, between(-20, side), between(-20, side), cardWidth);
  }
  const labels: number[][] = [];
  const slotStyle = newSlotStyle();
  const usualStep = newStep(deck);

  function place(x: number, y: number, count: number, scale = 1): void {
    const width = cardWidth * scale;
    if (x < -width || x > side || y > side) return;
    const step = odds(0.75) ? usualStep : newStep(deck);
    context.setTransform(width, 0, 0, width, x, y);
    if (count === 0) paintSlot(context, deck, slotStyle);
    else paintColumn(context, deck, shuffled(DECK).slice(0, count), step);
    const height = width * (deck.height + Math.max(0, count - 1) * step);
    labels.push([...[x + width / 2, y, width, height].map((length) => length / FINENESS), count]);
  }

  const newPitch = () => cardWidth * (1 + scaleBetween(0.01, 0.9));
  const pitch = odds(0.6) ? cardWidth * between(1.03, 1.35) : newPitch();
  const left = odds(0.5) ? between(0, side * 0.4) : between(side * 0.6, side) - 8 * pitch;
  const rowTop = between(-cardWidth, side * 0.3);
  const top = rowTop + cardWidth * (deck.height + scaleBetween(0.05, 1));
  if (!isBare && odds(0.9)) {
    const rowPitch = odds(0.5) ? pitch : newPitch();
    const scale = odds(0.9) ? 1 : between(0.75, 1.05);
    const filled = between(0, 1);
    let x = left + (odds(0.5) ? 0 : between(-1, 1) * cardWidth);
    for (let index = 0; index < 8; index++) {
      place(x, rowTop, odds(filled) ? 1 : 0, scale);
      x += rowPitch + (index === 3 && odds(0.6) ? between(0, 1.2) * cardWidth : 0);
    }
  }
  const isDeal = odds(0.3);
  for (let index = 0; index < 8 && !isBare; index++) {
    const count = isDeal ? whole(6, 7) : Math.floor(between(0, 3.7) ** 2);
    if (count > 0 || odds(0.7)) place(left + index * pitch, top, count);
  }
  context.resetTransform();
  if (odds(0.1)) paintScribble(context, between(0, side), between(0, side), cardWidth);
  const planes = resample(await wornPixels(canvas), { x: 0, y: 0, width: side, height: side }, SIDE, SIDE);
  return { planes, labels };
}

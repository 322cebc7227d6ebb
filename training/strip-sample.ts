// A sample for the namer: a strip of piles from one deck, and where each card lies in it.

import { createCanvas } from '@napi-rs/canvas';
import { DECK } from '../src/engine/card.ts';
import { ANCHOR, cutStrip, STRIP_CARD_WIDTH } from '../src/vision/strip.ts';
import { between, odds, scaleBetween, shuffled, weighted, whole } from './chance.ts';
import { newDeck } from './deck.ts';
import { newSlotStyle, newStep, paintBacks, paintColumn, paintSlot } from './piles.ts';
import { paintClutter, paintFelt, paintScribble, wornPixels } from './surroundings.ts';

const HEIGHT = 384;
/** In card widths. */
const LENGTH = HEIGHT / STRIP_CARD_WIDTH;

export async function stripSample() {
  const deck = newDeck();
  // No program draws a rank less than seven pixels high.
  const cardWidth = Math.max(scaleBetween(38, 150), 7.5 / deck.marks[0].height);
  const canvas = createCanvas(Math.ceil(cardWidth * 1.4), Math.ceil(cardWidth * LENGTH * 1.12));
  const context = canvas.getContext('2d');
  paintFelt(context, canvas.width, canvas.height);
  const stock = shuffled(DECK);
  const at = (x: number, y: number) =>
    context.setTransform(cardWidth, 0, 0, cardWidth, (0.2 + x) * cardWidth, y * cardWidth);
  if (odds(0.3)) {
    const pitch = 1 + between(0, 0.12);
    for (const side of [-pitch, pitch]) {
      at(side, between(0, 0.5));
      paintColumn(context, deck, stock.slice(-whole(1, 8)), newStep(deck));
    }
  }
  const anchors: number[][] = [];
  let y = odds(0.15) ? between(-deck.height, 0.3 - deck.height) : between(0.1, 0.4);
  while (y < LENGTH * 1.1) {
    const kind = weighted(
      y < 0
        ? { column: 0, single: 1, slot: 1, backs: 0, clutter: 0 }
        : { column: 66, single: 14, slot: 7, backs: 3, clutter: y > 1 ? 25 : 1 },
    );
    const count = kind === 'column' ? whole(2, 17) : kind === 'backs' ? whole(1, 5) : 1;
    const step = newStep(deck);
    at(0, y);
    if (kind === 'slot') paintSlot(context, deck, newSlotStyle());
    else if (kind === 'backs') paintBacks(context, deck, count, step);
    else if (kind === 'clutter') {
      context.resetTransform();
      paintClutter(context, between(-0.3, 0.6) * cardWidth, y * cardWidth, cardWidth);
    } else {
      const cards = stock.splice(0, count);
      paintColumn(context, deck, cards, step);
      anchors.push(...cards.map((card, index) => [y + index * step + deck.marks[0].top + ANCHOR, card]));
    }
    y += (count - 1) * step + (kind === 'clutter' ? 1 : deck.height) + scaleBetween(0.04, 0.6);
  }
  context.resetTransform();
  if (odds(0.08)) paintScribble(context, between(0, canvas.width), between(0, canvas.height), cardWidth);
  // The finder's measures are not exact.
  const seenWidth = cardWidth * (1 + between(-0.05, 0.05) + between(-0.04, 0.05));
  const centre = cardWidth * (0.7 + between(-0.025, 0.025) + between(-0.02, 0.02));
  const planes = cutStrip(await wornPixels(canvas), { centre, top: 0, cardWidth: seenWidth }, HEIGHT);
  const scale = (STRIP_CARD_WIDTH * cardWidth) / seenWidth;
  return { planes, labels: anchors.map(([anchor, card]) => [anchor * scale, card]) };
}

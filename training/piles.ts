// Paints what may lie in a pile's place, at the origin. The context is scaled so that a card is 1 wide.

import type { SKRSContext2D as Context } from '@napi-rs/canvas';
import type { Card } from '../src/engine/card.ts';
import { between, odds, oneOf, scaleBetween, weighted, whole } from './chance.ts';
import { ANY_HUE, anyColour, colour, grey } from './colours.ts';
import type { Deck } from './deck.ts';
import { outline, paintFace, paintPaper } from './face.ts';
import { paintRank, paintSuit } from './marks.ts';
import { ODDMENTS } from './supplies.ts';

/** How far each card of a column lies beneath the last. A tight column cuts into the rank. */
export function newStep(deck: Deck): number {
  const { top, height } = deck.marks[0];
  const isTight = odds(0.12);
  const least = Math.max(0.15, top + height * (height > 0.28 ? 0.6 : 0.78));
  const step = isTight ? between(least, deck.indexFoot + 0.02) : deck.indexFoot + scaleBetween(0.015, 0.3);
  return Math.max(least, Math.min(0.72, step));
}

/** Programs grey the cards that cannot move, and light up the one that is held. */
export function paintColumn(context: Context, deck: Deck, cards: readonly Card[], step: number): void {
  const greyed = odds(0.12) ? whole(0, cards.length) : 0;
  const veil = grey(0, 45, between(0.12, 0.5));
  context.save();
  cards.forEach((card, index) => {
    paintFace(context, deck, card, index === cards.length - 1 ? deck.height : step);
    if (index < greyed || odds(0.012)) {
      outline(context, deck);
      context.fillStyle = index < greyed ? veil : anyColour(between(0.1, 0.35));
      context.fill();
    }
    if (odds(0.02)) {
      outline(context, deck, -0.01);
      context.strokeStyle = colour(odds(0.5) ? [40, 60] : ANY_HUE, [70, 100], [45, 65], between(0.5, 1));
      context.lineWidth = between(0.02, 0.07);
      context.stroke();
    }
    context.translate(0, step);
  });
  context.restore();
}

export const newSlotStyle = () => ({
  fill: odds(0.65) ? grey(0, 100, between(0.06, 0.45)) : undefined,
  line: odds(0.3) ? anyColour() : grey(0, 100, between(0.25, 1)),
  lineWidth: scaleBetween(0.01, 0.06),
  hasLine: odds(0.6),
  sign: weighted({ none: 35, ace: 25, suit: 30, picture: 10 }),
  ink: grey(0, 100, between(0.15, 0.8)),
});

export function paintSlot(context: Context, deck: Deck, style: ReturnType<typeof newSlotStyle>): void {
  outline(context, deck);
  context.fillStyle = style.fill ?? 'transparent';
  context.fill();
  context.strokeStyle = style.line;
  context.lineWidth = style.lineWidth;
  if (style.hasLine || !style.fill) context.stroke();
  if (odds(0.35)) return;
  const size = deck.largeSize * 0.9;
  const top = (deck.height - size) / 2;
  if (style.sign === 'ace') {
    paintRank(context, deck, 1, style.ink, { shows: 'rank', centre: 0.5, top, height: size, widest: 0.7 });
  } else if (style.sign === 'suit') {
    const inks = deck.radius > 0.08 ? deck.inks : deck.inks.map(() => style.ink);
    paintSuit(context, { ...deck, inks }, whole(0, 3), 0.5, deck.height / 2, size);
  } else if (style.sign === 'picture') context.drawImage(oneOf(ODDMENTS), 0.5 - size / 2, top, size, size);
}

/** Cards that lie face down, as in other games of patience. */
export function paintBacks(context: Context, deck: Deck, count: number, step: number): void {
  const back = anyColour();
  const picture = oneOf(ODDMENTS);
  const hatching = odds(0.5) ? between(0.04, 0.14) : 0;
  context.save();
  for (let index = 0; index < count; index++) {
    paintPaper(context, deck, 0);
    outline(context, deck, 0.06);
    context.fillStyle = back;
    context.fill();
    if (hatching) {
      context.save();
      context.clip();
      context.beginPath();
      context.rotate(-0.7);
      for (let y = 0; y < 3; y += hatching) context.rect(-2, y, 4, hatching / 2);
      context.fillStyle = deck.papers[0];
      context.fill();
      context.restore();
    } else context.drawImage(picture, 0.1, 0.1, 0.8, deck.height - 0.2);
    context.translate(0, step);
  }
  context.restore();
}

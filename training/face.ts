// Paints a card of a made-up deck at the origin. The context is scaled so that a card is 1 wide.

import type { SKRSContext2D as Context } from '@napi-rs/canvas';
import { ACE, type Card, JACK, rankOf, suitOf } from '../src/engine/card.ts';
import { between, odds, oneOf } from './chance.ts';
import type { Deck } from './deck.ts';
import { paintRank, paintSuit } from './marks.ts';
import { COURT_FIGURES, ODDMENTS, PORTRAITS } from './supplies.ts';

/** For ranks 2 to 10, how far down the pips lie in the outer columns, and in the middle one. */
const PIPS = [
  { outer: [], middle: [0, 1] },
  { outer: [], middle: [0, 0.5, 1] },
  { outer: [0, 1], middle: [] },
  { outer: [0, 1], middle: [0.5] },
  { outer: [0, 0.5, 1], middle: [] },
  { outer: [0, 0.5, 1], middle: [0.25] },
  { outer: [0, 0.5, 1], middle: [0.25, 0.75] },
  { outer: [0, 0.33, 0.67, 1], middle: [0.5] },
  { outer: [0, 0.33, 0.67, 1], middle: [0.17, 0.83] },
];

export function outline(context: Context, deck: Deck, inset = 0, drop = 0): void {
  context.beginPath();
  context.roundRect(inset, inset + drop, 1 - 2 * inset, deck.height - 2 * inset, deck.radius);
}

export function paintPaper(context: Context, deck: Deck, suit: number): void {
  if (deck.shadow) {
    context.fillStyle = deck.shadow;
    for (const spread of [0.01, 0.025]) {
      outline(context, deck, -spread, 0.008);
      context.fill();
    }
  }
  outline(context, deck);
  context.fillStyle = deck.papers[suit];
  context.fill();
  if (deck.sheen) {
    const sheen = context.createLinearGradient(
      0,
      deck.height * Math.round(deck.radius * 10),
      0,
      deck.height / 2,
    );
    sheen.addColorStop(0, deck.sheen);
    sheen.addColorStop(1, 'rgba(128, 128, 128, 0)');
    context.fillStyle = sheen;
    context.fill();
  }
  context.lineWidth = deck.edgeWidth;
  if (deck.edge) {
    context.strokeStyle = deck.edge;
    context.stroke();
  }
  if (deck.frame) {
    outline(context, deck, deck.frame);
    context.strokeStyle = deck.edge ?? deck.inks[suit];
    context.stroke();
  }
}

function paintPips(context: Context, deck: Deck, card: Card): void {
  const { outer, middle } = PIPS[rankOf(card) - 2];
  const first = deck.bodyTop + deck.pipSize / 2;
  const column = (x: number, shares: number[]) => {
    for (const share of shares) {
      const y = first + share * (deck.height - 2 * first);
      paintSuit(context, deck, suitOf(card), x, y, share > 0.5 ? -deck.pipSize : deck.pipSize);
    }
  };
  const { centre, widest } = deck.marks[0];
  const isBesideIndex = deck.bodyTop < deck.indexFoot;
  const room = Math.abs(0.5 - centre) - widest * 0.35 - deck.pipSize * deck.suitWidth * 0.5;
  const spread = isBesideIndex ? Math.max(0.12, Math.min(deck.pipSpread, room)) : deck.pipSpread;
  column(0.5 - spread, outer);
  column(0.5 + spread, outer);
  column(0.5, middle);
}

function paintPicture(context: Context, deck: Deck, card: Card, kind: string): void {
  const { courtMargin, courtTop } = deck;
  const isBesideIndex = courtTop < deck.indexFoot - 0.05 && !deck.isCourtBehindIndex;
  const margin = isBesideIndex
    ? Math.max(courtMargin, Math.min(0.26, deck.marks[0].widest + 0.04))
    : courtMargin;
  const width = 1 - 2 * margin;
  const height = deck.height - courtTop - Math.min(courtTop, 0.15);
  context.save();
  if (odds(0.5)) context.transform(-1, 0, 0, 1, 1, 0);
  if (odds(0.4))
    context.filter = oneOf(['grayscale(1)', 'sepia(0.8)', `hue-rotate(${Math.round(between(0, 360))}deg)`]);
  if (deck.isCourtBehindIndex) context.globalAlpha = 0.7;
  if (kind === 'figure') {
    const figure = oneOf(COURT_FIGURES);
    // A figure's middle, enlarged, passes for another deck's.
    const trim = odds(0.5) ? 0 : between(0, 0.25);
    const part = [trim, odds(0.3) ? between(0, trim) : 0, 1 - 2 * trim, 1 - trim].map(
      (share, index) => share * (index % 2 ? figure.height : figure.width),
    );
    context.drawImage(figure, ...part, margin, courtTop, width, height);
  } else {
    const picture = oneOf(kind === 'portrait' ? PORTRAITS : ODDMENTS);
    context.drawImage(picture, margin, courtTop, width, Math.min(height, width * between(1, 1.5)));
  }
  context.restore();
  if (deck.isCourtFramed) {
    context.strokeStyle = deck.inks[deck.radius > 0.06 ? suitOf(card) : 3];
    context.lineWidth = 0.01;
    context.strokeRect(margin, courtTop, width, height);
  }
  if (!deck.courtPip) return;
  const isLeft = deck.courtPip === 'either' ? odds(0.5) : deck.courtPip === 'left';
  const size = deck.pipSize * 0.9;
  const inset = Math.max(margin, 0.17) + size / 2;
  const x = isLeft ? inset : 1 - inset;
  context.fillStyle = deck.papers[suitOf(card)];
  if (deck.isCourtFramed || deck.radius > 0.04)
    context.fillRect(x - size * 0.45, courtTop + 0.015, size * 0.9, size);
  paintSuit(context, deck, suitOf(card), x, courtTop + 0.02 + size / 2, size);
}

function paintBody(context: Context, deck: Deck, card: Card): void {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const size = deck.largeSize;
  const middle = Math.min(deck.height - size / 2, Math.max(deck.height / 2, deck.indexFoot + 0.1 + size / 2));
  if (rank >= JACK && deck.courts !== 'plain') paintPicture(context, deck, card, deck.courts);
  else if (deck.body === 'picture') paintPicture(context, deck, card, 'picture');
  else if (deck.body === 'pips' && rank > ACE && rank < JACK) paintPips(context, deck, card);
  else if (deck.body === 'rank' || (deck.body === 'pips' && rank >= JACK)) {
    const mark = {
      shows: 'rank',
      centre: 0.5,
      top: middle - size * 0.4,
      height: size * 0.8,
      widest: 0.7,
    } as const;
    paintRank(context, deck, rank, deck.inks[suit], mark);
  } else if (deck.body !== 'blank') {
    paintSuit(context, deck, suit, 0.5, middle, deck.body === 'pips' && odds(0.5) ? deck.pipSize : size);
  }
}

function paintIndex(context: Context, deck: Deck, card: Card): void {
  const suit = suitOf(card);
  for (const mark of deck.marks) {
    if (mark.shows === 'suit')
      paintSuit(context, deck, suit, mark.centre, mark.top + mark.height / 2, mark.height);
    else paintRank(context, deck, rankOf(card), deck.inks[deck.hasPlainRanks ? 3 : suit], mark);
  }
}

/** Only the top of a covered card can show, so the rest is not painted. */
export function paintFace(context: Context, deck: Deck, card: Card, shown: number): void {
  context.save();
  context.beginPath();
  context.rect(-0.1, -0.1, 1.2, shown + 0.25);
  context.clip();
  paintPaper(context, deck, suitOf(card));
  if (deck.watermark) {
    context.globalAlpha = deck.watermark.alpha;
    context.drawImage(deck.watermark.picture, 0, 0, 1, deck.height);
    context.globalAlpha = 1;
  }
  paintBody(context, deck, card);
  paintIndex(context, deck, card);
  if (deck.hasLowerIndex && shown > deck.height / 2) {
    context.transform(-1, 0, 0, -1, 1, deck.height);
    paintIndex(context, deck, card);
  }
  context.restore();
}

import type { Gap } from '../contract/table-view';
import type { Card } from '../engine/card';
import { isColumn, type Pile } from '../engine/pile';
import { type Position, pilesOf } from '../engine/position';
import { lastCardShows, usualStripOf } from './card-size';
import { cardIn, type Frame } from './frame';
import { bottomOf, contains, grown, type Point, type Rect, rect, snap } from './geometry';

/** Where a card comes to rest. */
export interface Goal extends Point {
  readonly pile: Pile;
  /** 0 at the buried end. */
  readonly depth: number;
  /** Another card of its column lies on it. */
  readonly isCovered: boolean;
  /** The part of the card that can be seen. */
  readonly visible: Rect;
}

export interface PileBox {
  readonly pile: Pile;
  readonly cards: readonly Card[];
  /** Its cards, or its empty slot. */
  readonly box: Rect;
  /** Its exposed card, or its empty slot. */
  readonly top: Rect;
}

export interface Layout {
  /** Indexed by card. One that is not on the table has none. */
  readonly goals: readonly Goal[];
  readonly piles: readonly PileBox[];
  /** What would show of a card in the table's gap. */
  readonly gap?: Rect;
}

const MARGIN = 10;

/**
 * A column squeezes as it grows, or to keep `bare` felt beneath it. Once its indices would be cut, its last card
 * tucks under the edge.
 */
function stripFor(count: number, { card, field, spareFelt = 0 }: Frame, bare: number): number {
  if (count < 2) return 0;
  const leaving = (felt: number) => (field.height - felt - card.height) / (count - 1);
  const tucked = (field.height - lastCardShows(card.height)) / (count - 1);
  const tightest = Math.min(card.inset + card.rank + 3, tucked);
  const widest = Math.min(card.strip, Math.max(leaving(spareFelt), usualStripOf(card)));
  return Math.min(widest, Math.max(leaving(Math.max(bare, MARGIN)), tightest));
}

/** The columns leave `bare` felt at the foot of the field, as far as they can and still be read. */
export function layout(position: Position, frame: Frame, bare = 0, gap?: Gap): Layout {
  const goals: Goal[] = [];
  let gapBox: Rect | undefined;
  const piles = pilesOf(position).map((pile): PileBox => {
    const cards = position.piles[pile];
    const { x, y } = frame.slots[pile];
    const { width, height } = cardIn(frame, pile);
    const gapAt = gap?.pile === pile ? gap.depth : undefined;
    const rows = cards.length + Number(gapAt !== undefined);
    const strip = isColumn(pile) ? stripFor(rows, frame, bare) : 0;
    const yAt = (row: number) => snap(y + row * strip, frame.viewport.ratio);
    const top = rect(x, yAt(Math.max(rows - 1, 0)), width, height);
    const end = Math.min(bottomOf(top), bottomOf(frame.field));
    const isCovered = (row: number) => strip > 0 && row < rows - 1;
    const visibleAt = (row: number) =>
      rect(x, yAt(row), width, (isCovered(row) ? yAt(row + 1) : end) - yAt(row));
    for (const [depth, card] of cards.entries()) {
      const row = depth + Number(gapAt !== undefined && depth >= gapAt);
      goals[card] = { x, y: yAt(row), pile, depth, isCovered: isCovered(row), visible: visibleAt(row) };
    }
    if (gapAt !== undefined) gapBox = visibleAt(gapAt);
    return { pile, cards, top, box: rect(x, y, width, end - y) };
  });
  return { goals, piles, gap: gapBox };
}

export interface Hit {
  readonly pile: Pile;
  readonly card?: Card;
}

/** What rests at a point. Sprites in flight play no part, so rapid taps hit what the state says. */
export function hitTest({ goals, piles }: Layout, point: Point): Hit | undefined {
  const within = (slack: number) => piles.find(({ box }) => contains(grown(box, slack), point));
  const found = within(0) ?? within(4);
  if (!found) return undefined;
  return {
    pile: found.pile,
    card: found.cards.findLast((card) => goals[card].y <= point.y) ?? found.cards.at(0),
  };
}

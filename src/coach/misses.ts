// What the better plan sees, and the moves that were played passed by.

import type { Card } from '../engine/card';
import { isCell, isColumn, isHome } from '../engine/pile';
import { cardsFrom, columnsOf, isEmpty, pileOf, topOf } from '../engine/position';
import { cardsFreed, freeCards, roomOf, sizeOf } from './balance';
import {
  buildsOf,
  type Contrast,
  cardUnder,
  endOf,
  fillsOf,
  isExposed,
  isOnParent,
  type Line,
  liesOnParent,
} from './line';

export type Miss =
  /** The plan takes it back from home, and puts `child` on it. */
  | { readonly kind: 'take-back'; readonly card: Card; readonly child: Card }
  /** The plan leaves the column empty in which it lay deepest. */
  | { readonly kind: 'missed-column'; readonly card: Card }
  /** The plan frees it, and finds a parent or a foundation for all or most of what lay on it. */
  | { readonly kind: 'better-dig'; readonly card: Card; readonly isAll: boolean }
  /** It stayed in a cell, and the plan uncovers `parent` for it. */
  | { readonly kind: 'way-out'; readonly card: Card; readonly parent: Card }
  /** It took the last empty column or free cell. The plan gives one to `other`, and frees `cards`. */
  | {
      readonly kind: 'last-space' | 'last-cell';
      readonly card: Card;
      readonly other: Card;
      readonly cards: readonly Card[];
    }
  /** The game began by giving it the only empty column, and the plan by giving that to `other`. */
  | { readonly kind: 'other-space'; readonly card: Card; readonly other: Card }
  /** The plan begins by putting it on `parent`. The moves left it where it was, and spent room or were none. */
  | { readonly kind: 'overlooked'; readonly card: Card; readonly parent: Card }
  /** The plan frees these, and more cards than the moves did. */
  | { readonly kind: 'missed-cards'; readonly cards: readonly Card[] };

/** The cards that the plan frees, and that the game did not. */
function cardsMissed({ played, next, plan }: Contrast): Card[] {
  const [start] = played.positions;
  const freed = [endOf(played), ...next].flatMap((position) => cardsFreed(start, position));
  return cardsFreed(start, endOf(plan)).filter((card) => !freed.includes(card));
}

function takingBack({ played, next, plan }: Contrast): Miss[] {
  const staysHome = (card: Card) =>
    [...played.positions, ...next].every((each) => isHome(pileOf(each, card)));
  return buildsOf(plan)
    .filter(({ parent }) => staysHome(parent))
    .map(({ parent, child }) => ({ kind: 'take-back', card: parent, child }));
}

function columnMissed({ played, next, plan }: Contrast): Miss[] {
  const [start] = played.positions;
  const mostSpaces = ({ positions }: Line) => Math.max(...positions.map((each) => roomOf(each).spaces));
  const hasMore = roomOf(endOf(plan)).spaces > roomOf(endOf(played)).spaces;
  if (!hasMore || mostSpaces(played) > roomOf(start).spaces) return [];
  return columnsOf(start).flatMap((column): Miss[] => {
    const card = start.piles[column].at(0);
    const isEmptied = isEmpty(endOf(plan), column);
    const wasEmptied = [...played.positions, ...next].some((position) => isEmpty(position, column));
    return card !== undefined && isEmptied && !wasEmptied ? [{ kind: 'missed-column', card }] : [];
  });
}

function betterDig(contrast: Contrast): Miss[] {
  const { played, plan } = contrast;
  const [start] = played.positions;
  const end = endOf(plan);
  const dug = fillsOf(played).map(({ from }) => from);
  const free = freeCards(end);
  const isPlaced = (card: Card) => free.includes(card) || liesOnParent(end, card);
  return cardsMissed(contrast).flatMap((card): Miss[] => {
    const column = pileOf(start, card);
    if (!isColumn(column) || !dug.some(isColumn) || dug.includes(column)) return [];
    const over = cardsFrom(start, card).slice(1);
    const placed = over.filter(isPlaced).length;
    return 2 * placed > over.length ? [{ kind: 'better-dig', card, isAll: placed === over.length }] : [];
  });
}

function waysOut({ played, next, plan }: Contrast): Miss[] {
  const [start] = played.positions;
  const end = endOf(plan);
  if (roomOf(end).cells <= roomOf(endOf(played)).cells) return [];
  return buildsOf(plan)
    .filter(({ child }) => [...played.positions, ...next].every((each) => isCell(pileOf(each, child))))
    .filter(({ parent, child }) => cardUnder(end, child) === parent && isColumn(pileOf(start, parent)))
    .filter(({ parent }) => !isExposed(start, parent))
    .map(({ parent, child }) => ({ kind: 'way-out', card: child, parent }));
}

function roomMisused(contrast: Contrast): Miss[] {
  const { played, plan } = contrast;
  const left = roomOf(endOf(played));
  const cards = cardsMissed(contrast);
  const kinds = [
    { kind: 'last-space', isPlace: isColumn, isUsedUp: left.spaces === 0 },
    { kind: 'last-cell', isPlace: isCell, isUsedUp: left.cells === 0 },
  ] as const;
  return kinds.flatMap(({ kind, isPlace, isUsedUp }): Miss[] => {
    const fills = (line: Line) => fillsOf(line).filter(({ to }) => isPlace(to));
    const fillers = (line: Line) => fills(line).map(({ card }) => card);
    const last = fills(played).at(-1);
    const other = fillers(plan).find((each) => !fillers(played).includes(each));
    if (!isUsedUp || cards.length === 0 || !last || other === undefined) return [];
    const isStillThere = endOf(played).piles[last.to][0] === last.card;
    return isStillThere && !fillers(plan).includes(last.card)
      ? [{ kind, card: last.card, other, cards }]
      : [];
  });
}

function spaceMisused({ played, plan }: Contrast): Miss[] {
  const [start] = played.positions;
  const [card, other] = [played, plan].map(
    ({ moves }) => moves.slice(0, 1).find(({ to }) => isColumn(to) && isEmpty(start, to))?.card,
  );
  if (card === undefined || other === undefined || card === other || roomOf(start).spaces > 1) return [];
  return [{ kind: 'other-space', card, other }];
}

function overlooking({ played, next, plan }: Contrast): Miss[] {
  const [start] = played.positions;
  const [first] = plan.moves;
  const parent = isOnParent(start, first) ? topOf(start, first.to) : undefined;
  const hasSpent = played.moves.length === 0 || sizeOf(roomOf(endOf(played))) < sizeOf(roomOf(start));
  const isLeft = [...played.positions, ...next].every((each) => pileOf(each, first.card) === first.from);
  return parent !== undefined && !isHome(first.from) && hasSpent && isLeft
    ? [{ kind: 'overlooked', card: first.card, parent }]
    : [];
}

/** The most telling comes first. */
export function missesIn(contrast: Contrast): Miss[] {
  const cards = cardsMissed(contrast);
  const freedBy = (line: Line) => cardsFreed(line.positions[0], endOf(line)).length;
  const freesMore = cards.length > 0 && freedBy(contrast.plan) > freedBy(contrast.played);
  return [
    ...takingBack(contrast),
    ...columnMissed(contrast),
    ...betterDig(contrast),
    ...waysOut(contrast),
    ...roomMisused(contrast),
    ...spaceMisused(contrast),
    ...overlooking(contrast),
    ...(freesMore ? [{ kind: 'missed-cards', cards } as const] : []),
  ];
}

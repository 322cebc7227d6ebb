// What some moves spoiled. Each fault is a fact of them that does not hold of the better plan.

import { type Card, cardOf, KING, rankOf, suitOf } from '../engine/card';
import { spaces } from '../engine/choices';
import { isSafeHome, nextFor } from '../engine/homing';
import { canLift, runLimit } from '../engine/move';
import { HOMES, isCell, isColumn, isHome } from '../engine/pile';
import { cardsFrom, pileOf } from '../engine/position';
import { fitsOn } from '../engine/rules';
import { cardsFreed, roomOf, sizeOf } from './ledger';
import {
  buildsOf,
  type Contrast,
  cardUnder,
  endOf,
  fillsOf,
  hasParent,
  isExposed,
  type Line,
  liesOnParent,
} from './line';

export type Fault =
  /** The plan puts `child` on `parent`, which lay exposed until `card` covered it or it went to a cell. */
  | { readonly kind: 'covered-place'; readonly card: Card; readonly parent: Card; readonly child: Card }
  | { readonly kind: 'removed-place'; readonly parent: Card; readonly child: Card }
  /** With it, the run from `other`, which the plan moves, has `count` cards, and there is room to move `limit`. */
  | {
      readonly kind: 'too-long';
      readonly card: Card;
      readonly other: Card;
      readonly count: number;
      readonly limit: number;
    }
  /** It was built on `other`, which the plan moves first. */
  | { readonly kind: 'pinned'; readonly card: Card; readonly other: Card }
  /** It went to a cell while it fitted on `parent`, where the plan puts it. */
  | { readonly kind: 'parked'; readonly card: Card; readonly parent: Card }
  /** It went home, and `child` had no other parent. */
  | { readonly kind: 'rushed'; readonly card: Card; readonly child: Card }
  /** Its foundation needs it next, and `count` cards lie on it: more than before, or fewer but more than there is room for. */
  | { readonly kind: 'buried' | 'undug'; readonly card: Card; readonly count: number }
  /** Room was spent to free it, which the plan does not. `count` cards lie on the `next` of its suit. */
  | { readonly kind: 'chased'; readonly card: Card; readonly next: Card; readonly count: number }
  /** These went to cells, and had nowhere to go from there. */
  | { readonly kind: 'stranded'; readonly cards: readonly Card[] }
  /** It took an empty column, had nowhere to go from there, and was not built on. */
  | { readonly kind: 'plugged'; readonly card: Card; readonly isKing: boolean }
  /** It took a cell or an empty column, and the plan uncovers `parent` for it. */
  | { readonly kind: 'place-near'; readonly card: Card; readonly parent: Card; readonly isCell: boolean }
  /** It stayed in a cell, no card was freed by that, and the plan leaves it where it was. */
  | { readonly kind: 'needless'; readonly card: Card };

/** Nobody was digging for a card that lies deeper than this. */
const MOST_DUG_FOR = 3;

function placesLost({ played, next, plan }: Contrast): Fault[] {
  const [start] = played.positions;
  const end = endOf(played);
  return buildsOf(plan).flatMap(({ parent, child }): Fault[] => {
    const wasUsed = [...played.positions, ...next].some((position) => cardUnder(position, child) === parent);
    if (!isExposed(start, parent) || wasUsed || isHome(pileOf(end, child))) return [];
    const step = played.moves.findIndex((move) => move.card === child && isCell(move.to));
    if (step >= 0 && isExposed(played.positions[step], parent) && isCell(pileOf(end, child)))
      return [{ kind: 'parked', card: child, parent }];
    const under = cardUnder(end, child);
    if (hasParent(end, child) || (under !== undefined && under !== cardUnder(start, child))) return [];
    if (isHome(pileOf(end, parent)))
      return liesOnParent(end, child) ? [] : [{ kind: 'rushed', card: parent, child }];
    if (isCell(pileOf(end, parent))) return [{ kind: 'removed-place', parent, child }];
    const card = cardsFrom(end, parent).at(1);
    return card === undefined ? [] : [{ kind: 'covered-place', card, parent, child }];
  });
}

function pinning({ played, next, plan }: Contrast): Fault[] {
  const [start] = played.positions;
  const end = endOf(played);
  return plan.moves.flatMap(({ card: head, to }, planStep): Fault[] => {
    const pile = pileOf(start, head);
    const hasStayed = [...played.positions, ...next].every((position) => pileOf(position, head) === pile);
    if (!isColumn(pile) || !hasStayed || !canLift(start, head)) return [];
    const run = cardsFrom(start, head);
    const card = cardsFrom(end, head).at(run.length);
    const other = run[run.length - 1];
    const step = played.moves.findLastIndex((move) => move.card === card);
    const hasChanged = cardsFrom(plan.positions[planStep], head).join() !== run.join();
    if (card === undefined || step < 0 || hasChanged || cardUnder(end, card) !== other) return [];
    const built = played.positions[step + 1];
    const count = cardsFrom(built, head).length;
    const limit = runLimit(built, pile);
    if (isColumn(to) && count > limit) return [{ kind: 'too-long', card, other: head, count, limit }];
    // A run that can still move, to where the plan builds it up in the same way, has lost nothing.
    const canFollow = isColumn(to) && cardsFrom(end, head).length <= runLimit(end, pile);
    const isBuiltLater = buildsOf(plan).some(({ parent, child }) => parent === other && child === card);
    return canFollow && isBuiltLater ? [] : [{ kind: 'pinned', card, other }];
  });
}

function roomWasted({ played, next, plan }: Contrast): Fault[] {
  const [start] = played.positions;
  const end = endOf(played);
  const freed = [end, ...next].flatMap((position) => cardsFreed(start, position));
  return fillsOf(played).flatMap(({ card, from, to }): Fault[] => {
    if ([end, ...next].some(({ piles }) => piles[to][0] !== card)) return [];
    const parent = buildsOf(plan).findLast(({ child }) => child === card)?.parent;
    const staysThere = cardUnder(endOf(plan), card) === parent;
    if (parent !== undefined && staysThere && isColumn(pileOf(start, parent)) && !isExposed(start, parent))
      return [{ kind: 'place-near', card, parent, isCell: isCell(to) }];
    const isIdle = freed.every((each) => pileOf(start, each) !== from) && cardsFreed(start, end).length === 0;
    const isLeft = plan.positions.every((position) => pileOf(position, card) === pileOf(start, card));
    return isIdle && isLeft && isCell(to) && isColumn(pileOf(start, card))
      ? [{ kind: 'needless', card }]
      : [];
  });
}

function chasing({ played, next: following, plan }: Contrast): Fault[] {
  const [start] = played.positions;
  const end = endOf(played);
  const dug = fillsOf(played).map(({ from }) => from);
  const freed = cardsFreed(start, end);
  const wanted = cardsFreed(start, endOf(plan));
  const freedNext = following.flatMap((position) => cardsFreed(end, position));
  return freed.flatMap((card): Fault[] => {
    const ofSuit = freed.filter((each) => suitOf(each) === suitOf(card));
    const wasDugFor = ofSuit.some((each) => dug.includes(pileOf(start, each)));
    if (card !== ofSuit.at(-1) || rankOf(card) === KING || !wasDugFor || wanted.includes(ofSuit[0]))
      return [];
    const next = cardOf(rankOf(card) + 1, suitOf(card));
    const count = isColumn(pileOf(end, next)) ? cardsFrom(end, next).length - 1 : 0;
    return count > 1 && !freedNext.includes(next) ? [{ kind: 'chased', card, next, count }] : [];
  });
}

function digging(line: Line, next: Contrast['next']): Fault[] {
  const [start] = line.positions;
  const end = endOf(line);
  const freedNext = next.flatMap((position) => cardsFreed(end, position));
  return HOMES.flatMap((home) => nextFor(end, home)).flatMap((card): Fault[] => {
    const pile = pileOf(end, card);
    if (!isColumn(pile) || pile !== pileOf(start, card) || freedNext.includes(card)) return [];
    const count = cardsFrom(end, card).length - 1;
    const added = count - (cardsFrom(start, card).length - 1);
    if (added > 0) return [{ kind: 'buried', card, count }];
    const hasCostRoom = fillsOf(line).some(({ from }) => from === pile);
    const isOutOfReach = count > sizeOf(roomOf(end)) && count <= MOST_DUG_FOR;
    const hasStopped = next.every(({ piles }) => piles[pile].length >= end.piles[pile].length);
    return added < 0 && hasStopped && isOutOfReach && hasCostRoom ? [{ kind: 'undug', card, count }] : [];
  });
}

function rushing(line: Line): Fault[] {
  const end = endOf(line);
  const isHomeless = (child: Card) => {
    const pile = end.piles[pileOf(end, child)];
    const isInTheWay = pile.slice(0, pile.indexOf(child)).some((each) => rankOf(each) < rankOf(child));
    return isCell(pileOf(end, child)) || (isExposed(end, child) && !liesOnParent(end, child) && isInTheWay);
  };
  return line.moves.flatMap(({ card, to }, step): Fault[] => {
    if (!isHome(to) || isSafeHome(line.positions[step], card) || !isHome(pileOf(end, card))) return [];
    const child = end.piles
      .flat()
      .find((each) => fitsOn(end.rules, each, card) && isHomeless(each) && !hasParent(end, each));
    return child === undefined ? [] : [{ kind: 'rushed', card, child }];
  });
}

function stranding(line: Line, next: Contrast['next']): Fault[] {
  const end = endOf(line);
  const freeToGo = HOMES.flatMap((home) => nextFor(end, home));
  const stuck = fillsOf(line).filter(
    ({ card, to }) =>
      !hasParent(end, card) &&
      !freeToGo.includes(card) &&
      [end, ...next].every(({ piles }) => piles[to].length === 1 && piles[to][0] === card),
  );
  const cards = [...new Set(stuck.filter(({ to }) => isCell(to)).map(({ card }) => card))];
  return [
    ...(cards.length > 0 ? [{ kind: 'stranded', cards } as const] : []),
    ...stuck
      .filter(({ to }) => isColumn(to))
      .map(({ card }) => ({ kind: 'plugged', card, isKing: rankOf(card) === KING }) as const),
  ];
}

const factsOf = (line: Line, next: Contrast['next']): Fault[] => [
  ...rushing(line),
  ...digging(line, next),
  ...stranding(line, next),
];

/** Whether the plan does the same, so that it is no fault. */
function isShared(fault: Fault, ofPlan: Fault): boolean {
  if (fault.kind === 'stranded')
    return ofPlan.kind === 'stranded' && ofPlan.cards.length >= fault.cards.length;
  if (fault.kind === 'plugged') return ofPlan.kind === 'plugged';
  return fault.kind === ofPlan.kind && 'card' in fault && 'card' in ofPlan && fault.card === ofPlan.card;
}

const ORDER: readonly Fault['kind'][] = [
  'too-long',
  'covered-place',
  'removed-place',
  'parked',
  'pinned',
  'rushed',
  'buried',
  'stranded',
  'chased',
  'undug',
  'plugged',
  'place-near',
  'needless',
];

/** The most particular comes first. */
export function faultsIn(contrast: Contrast): Fault[] {
  const planEnd = endOf(contrast.plan);
  const hasMoreRoom = sizeOf(roomOf(planEnd)) > sizeOf(roomOf(endOf(contrast.played)));
  // Cards that a plan leaves in the cells are no matter, where it has more room all the same.
  const ofPlan = factsOf(contrast.plan, []).filter((fault) => fault.kind !== 'stranded' || !hasMoreRoom);
  const hasSpace = spaces(endOf(contrast.played)).length > 0;
  const own = factsOf(contrast.played, contrast.next)
    .filter((fault) => fault.kind !== 'stranded' || !hasSpace)
    .filter((fault) => !ofPlan.some((other) => isShared(fault, other)));
  return [
    ...placesLost(contrast),
    ...pinning(contrast),
    ...own,
    ...chasing(contrast),
    ...roomWasted(contrast),
  ].sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}

// What a strong player would point at in some moves. Each reason is a fact of them, and none holds of the better plan.

import { type Card, KING, rankOf } from '../engine/card';
import { choicesOf } from '../engine/choices';
import { isSafeHome, nextFor } from '../engine/homing';
import { type Move, play } from '../engine/move';
import { HOMES, isCell, isColumn, isHome } from '../engine/pile';
import { cardsFrom, type Position, pileOf, topOf } from '../engine/position';
import { fitsOn } from '../engine/rules';
import { isOnParent } from './habits';
import { cardsFreed, roomOf, sizeOf } from './ledger';
import type { Line } from './turning-point';

export type Reason =
  /** The plan puts `child` on `parent`, which lay exposed until `card` covered it or it left the columns. */
  | { readonly kind: 'covered-place'; readonly card: Card; readonly parent: Card; readonly child: Card }
  | { readonly kind: 'removed-place'; readonly parent: Card; readonly child: Card }
  /** It went to a cell while it fitted on `parent`, where the plan puts it. */
  | { readonly kind: 'parked'; readonly card: Card; readonly parent: Card }
  /** It was built on `other`, which lay exposed, and which the plan moves. */
  | { readonly kind: 'pinned'; readonly card: Card; readonly other: Card }
  /** The plan begins by putting it on `parent`. The moves spent room, and left it where it was. */
  | { readonly kind: 'overlooked'; readonly card: Card; readonly parent: Card }
  /** It took the last free cell or empty column, and the plan gives one to `other`. */
  | { readonly kind: 'last-cell' | 'last-space'; readonly card: Card; readonly other: Card }
  /** Its foundation needs it next, and `count` cards lie on it: more than before, or fewer but more than there is room for. */
  | { readonly kind: 'buried' | 'undug'; readonly card: Card; readonly count: number }
  /** It went home, while `child` still lay in a cell, or on no parent and over a lower card. */
  | { readonly kind: 'rushed'; readonly card: Card; readonly child: Card }
  /** These went to cells, and fit on no card that is exposed afterwards. */
  | { readonly kind: 'stranded'; readonly cards: readonly Card[] }
  /** The card or its run took an empty column, and fits on no card that is exposed afterwards. */
  | { readonly kind: 'plugged'; readonly card: Card; readonly isKing: boolean }
  /** The plan frees these, and more cards than the moves did. */
  | { readonly kind: 'missed-cards'; readonly cards: readonly Card[] }
  /** The plan ends with more empty columns than there were, and than the moves left. */
  | { readonly kind: 'missed-column' };

/** Nobody was digging for a card that lies deeper than this. */
const MOST_DUG_FOR = 3;

export function lineOfMoves(start: Position, moves: readonly Move[]): Line {
  const positions = [start];
  for (const move of moves) positions.push(play(positions[positions.length - 1], move));
  return { positions, moves };
}

const endOf = ({ positions }: Line): Position => positions[positions.length - 1];

const isExposed = (position: Position, card: Card): boolean =>
  isColumn(pileOf(position, card)) && topOf(position, pileOf(position, card)) === card;

/** The card directly beneath one in a column. */
function cardUnder(position: Position, card: Card): Card | undefined {
  const pile = pileOf(position, card);
  return isColumn(pile) ? position.piles[pile][position.piles[pile].indexOf(card) - 1] : undefined;
}

/** Each card that a line builds on, with the card that it puts there. */
const buildsOf = ({ positions, moves }: Line): { parent: Card; child: Card }[] =>
  moves.flatMap((move, step) => {
    const parent = isOnParent(positions[step], move) ? topOf(positions[step], move.to) : undefined;
    return parent === undefined ? [] : [{ parent, child: move.card }];
  });

function placesLost(played: Line, plan: Line): Reason[] {
  const [start] = played.positions;
  const end = endOf(played);
  return buildsOf(plan).flatMap(({ parent, child }): Reason[] => {
    const wasUsed = played.positions.some((position) => cardUnder(position, child) === parent);
    if (!isExposed(start, parent) || wasUsed) return [];
    if (!isColumn(pileOf(end, parent))) return [{ kind: 'removed-place', parent, child }];
    const card = cardsFrom(end, parent).at(1);
    if (card !== undefined) return [{ kind: 'covered-place', card, parent, child }];
    const step = played.moves.findIndex((move) => move.card === child && isCell(move.to));
    const wasOpen = step >= 0 && isExposed(played.positions[step], parent) && isCell(pileOf(end, child));
    return wasOpen ? [{ kind: 'parked', card: child, parent }] : [];
  });
}

function pinning(played: Line, plan: Line): Reason[] {
  const [start] = played.positions;
  const end = endOf(played);
  return buildsOf(played)
    .filter(({ parent, child }) => isExposed(start, parent) && cardUnder(end, child) === parent)
    .filter(({ parent }) => plan.moves.some(({ card }) => card === parent))
    .filter(({ parent, child }) => cardUnder(endOf(plan), child) !== parent)
    .map(({ parent, child }) => ({ kind: 'pinned', card: child, other: parent }));
}

function overlooking(played: Line, plan: Line): Reason[] {
  const [start] = played.positions;
  const [first] = plan.moves;
  const parent = isOnParent(start, first) ? topOf(start, first.to) : undefined;
  const hasSpent = sizeOf(roomOf(endOf(played))) < sizeOf(roomOf(start));
  const isLeft = played.positions.every((position) => pileOf(position, first.card) === first.from);
  return parent !== undefined && hasSpent && isLeft ? [{ kind: 'overlooked', card: first.card, parent }] : [];
}

/** The moves of a line that put a card into a cell or an empty column, where it still lies at the end. */
const fillingMoves = (line: Line): Move[] =>
  line.moves.filter(
    (move, step) =>
      !isHome(move.to) &&
      !isOnParent(line.positions[step], move) &&
      endOf(line).piles[move.to][0] === move.card,
  );

function roomMisused(played: Line, plan: Line): Reason[] {
  const left = roomOf(endOf(played));
  const kinds = [
    { kind: 'last-space', isPlace: isColumn, isUsedUp: left.spaces === 0 },
    { kind: 'last-cell', isPlace: isCell, isUsedUp: left.cells === 0 },
  ] as const;
  return kinds.flatMap(({ kind, isPlace, isUsedUp }): Reason[] => {
    const fillers = ({ moves, positions }: Line) =>
      moves
        .filter((move, step) => isPlace(move.to) && !isOnParent(positions[step], move))
        .map(({ card }) => card);
    const card = fillers(played).at(-1);
    const other = fillers(plan).find((each) => !fillers(played).includes(each));
    const isStillThere = fillingMoves(played).some((move) => move.card === card && isPlace(move.to));
    if (!isUsedUp || !isStillThere || card === undefined || other === undefined) return [];
    return fillers(plan).includes(card) ? [] : [{ kind, card, other }];
  });
}

function digging(line: Line): Reason[] {
  const [start] = line.positions;
  const end = endOf(line);
  return HOMES.flatMap((home) => nextFor(end, home)).flatMap((card): Reason[] => {
    const pile = pileOf(end, card);
    if (!isColumn(pile) || pile !== pileOf(start, card)) return [];
    const count = cardsFrom(end, card).length - 1;
    const added = count - (cardsFrom(start, card).length - 1);
    if (added > 0) return [{ kind: 'buried', card, count }];
    const hasCostRoom = line.moves.some(
      (move, step) => move.from === pile && !isOnParent(line.positions[step], move),
    );
    const isOutOfReach = count > sizeOf(roomOf(end)) && count <= MOST_DUG_FOR;
    return added < 0 && isOutOfReach && hasCostRoom ? [{ kind: 'undug', card, count }] : [];
  });
}

function rushing(line: Line): Reason[] {
  const end = endOf(line);
  return line.moves.flatMap(({ card, to }, step): Reason[] => {
    if (!isHome(to) || isSafeHome(line.positions[step], card) || !isHome(pileOf(end, card))) return [];
    const isHomeless = (child: Card) => {
      const pile = pileOf(end, child);
      const under = cardUnder(end, child);
      const isInTheWay = end.piles[pile]
        .slice(0, end.piles[pile].indexOf(child))
        .some((each) => rankOf(each) < rankOf(child));
      return isCell(pile) || (under !== undefined && !fitsOn(end.rules, child, under) && isInTheWay);
    };
    const child = end.piles.flat().find((each) => fitsOn(end.rules, each, card) && isHomeless(each));
    return child === undefined ? [] : [{ kind: 'rushed', card, child }];
  });
}

function stranding(line: Line): Reason[] {
  const end = endOf(line);
  const hasWayOut = (card: Card) =>
    choicesOf(end).some((move) => move.card === card && isHome(move.to)) ||
    end.piles.some((_, pile) => isColumn(pile) && fitsOn(end.rules, card, topOf(end, pile) ?? card));
  const stuck = fillingMoves(line).filter(({ card }) => !hasWayOut(card));
  const cards = [...new Set(stuck.filter(({ to }) => isCell(to)).map(({ card }) => card))];
  return [
    ...(cards.length > 0 ? [{ kind: 'stranded', cards } as const] : []),
    ...stuck
      .filter(({ to }) => isColumn(to))
      .map(({ card }) => ({ kind: 'plugged', card, isKing: rankOf(card) === KING }) as const),
  ];
}

function missing(played: Line, plan: Line): Reason[] {
  const [start] = played.positions;
  const freed = cardsFreed(start, endOf(played));
  const cards = cardsFreed(start, endOf(plan)).filter((card) => !freed.includes(card));
  const spaces = Math.max(roomOf(start).spaces, roomOf(endOf(played)).spaces);
  if (roomOf(endOf(plan)).spaces > spaces) return [{ kind: 'missed-column' }];
  return cards.length > freed.length ? [{ kind: 'missed-cards', cards }] : [];
}

const factsOf = (line: Line): Reason[] => [...digging(line), ...stranding(line), ...rushing(line)];

/** Whether the plan has the same fault, so that it is no reason. */
function isShared(reason: Reason, ofPlan: Reason): boolean {
  if (reason.kind !== ofPlan.kind) return false;
  if (reason.kind === 'stranded' && ofPlan.kind === 'stranded')
    return ofPlan.cards.length >= reason.cards.length;
  return subjectOf(reason) === subjectOf(ofPlan);
}

const ORDER: readonly Reason['kind'][] = [
  'covered-place',
  'removed-place',
  'parked',
  'pinned',
  'rushed',
  'buried',
  'overlooked',
  'stranded',
  'undug',
  'plugged',
  'missed-column',
  'missed-cards',
  'last-space',
  'last-cell',
];

/** Two reasons with one subject say much the same. */
function subjectOf(reason: Reason): Card | 'stuck' | 'missed' {
  switch (reason.kind) {
    case 'removed-place':
    case 'covered-place':
    case 'overlooked':
      return reason.parent;
    case 'stranded':
    case 'plugged':
      return 'stuck';
    case 'missed-cards':
    case 'missed-column':
      return 'missed';
    default:
      return reason.card;
  }
}

/** Both lines begin at one position. The most particular reason comes first. */
export function reasonsAgainst(played: Line, plan: Line): Reason[] {
  const ofPlan = factsOf(plan);
  const own = factsOf(played).filter((reason) => !ofPlan.some((other) => isShared(reason, other)));
  const all = [...placesLost(played, plan), ...pinning(played, plan), ...overlooking(played, plan), ...own];
  const sorted = [...all, ...missing(played, plan), ...roomMisused(played, plan)].sort(
    (a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind),
  );
  const isNew = (reason: Reason, index: number) =>
    sorted
      .slice(0, index)
      .every((earlier) => earlier.kind !== reason.kind && subjectOf(earlier) !== subjectOf(reason));
  return sorted.filter(isNew);
}

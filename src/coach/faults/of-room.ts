// Faults in what cells and empty columns were spent on.

import { cardOf, KING, rankOf, suitOf } from '../../engine/card';
import { nextFor } from '../../engine/homing';
import { HOMES, isCell, isColumn } from '../../engine/pile';
import { cardsFrom, pileOf } from '../../engine/position';
import { cardsFreed, roomOf, sizeOf } from '../balance';
import { buildsOf, type Contrast, cardUnder, endOf, fillsOf, hasParent, isExposed, type Line } from '../line';

import type { MoveFault } from './fault';

/** Nobody was digging for a card that lies deeper than this. */
const MOST_DUG_FOR = 3;

export function roomWasted({ played, next, plan }: Contrast): MoveFault[] {
  const [start] = played.positions;
  const end = endOf(played);
  return fillsOf(played).flatMap(({ card, from, to }): MoveFault[] => {
    if ([end, ...next].some(({ piles }) => piles[to][0] !== card)) return [];
    const parent = buildsOf(plan).findLast(({ child }) => child === card)?.parent;
    const staysThere = cardUnder(endOf(plan), card) === parent;
    if (parent !== undefined && staysThere && isColumn(pileOf(start, parent)) && !isExposed(start, parent))
      return [{ kind: 'place-near', card, parent, isCell: isCell(to) }];
    const isUntouched = next.every(({ piles }) => piles[from].join() === end.piles[from].join());
    const isIdle = isUntouched && cardsFreed(start, end).length === 0;
    const isLeft = plan.positions.every((position) => pileOf(position, card) === pileOf(start, card));
    return isIdle && isLeft && isCell(to) && isColumn(pileOf(start, card))
      ? [{ kind: 'needless', card }]
      : [];
  });
}

export function chasing({ played, next: following, plan }: Contrast): MoveFault[] {
  const [start] = played.positions;
  const end = endOf(played);
  const dug = fillsOf(played).map(({ from }) => from);
  const freed = cardsFreed(start, end);
  const wanted = cardsFreed(start, endOf(plan));
  const freedNext = following.flatMap((position) => cardsFreed(end, position));
  return freed.flatMap((card): MoveFault[] => {
    const ofSuit = freed.filter((each) => suitOf(each) === suitOf(card));
    const wasDugFor = ofSuit.some((each) => dug.includes(pileOf(start, each)));
    if (card !== ofSuit.at(-1) || rankOf(card) === KING || !wasDugFor || wanted.includes(ofSuit[0]))
      return [];
    const next = cardOf(rankOf(card) + 1, suitOf(card));
    const count = isColumn(pileOf(end, next)) ? cardsFrom(end, next).length - 1 : 0;
    return count > 1 && !freedNext.includes(next) ? [{ kind: 'chased', card, next, count }] : [];
  });
}

export function digging(line: Line, next: Contrast['next']): MoveFault[] {
  const [start] = line.positions;
  const end = endOf(line);
  const freedNext = next.flatMap((position) => cardsFreed(end, position));
  return HOMES.flatMap((home) => nextFor(end, home)).flatMap((card): MoveFault[] => {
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

export function stranding(line: Line, next: Contrast['next']): MoveFault[] {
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

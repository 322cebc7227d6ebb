// Faults that take a place from a card, or keep one from moving.

import { type Card, rankOf } from '../../engine/card';
import { isSafeHome } from '../../engine/homing';
import { canLift, runLimit } from '../../engine/move';
import { isCell, isColumn, isHome } from '../../engine/pile';
import { cardsFrom, pileOf } from '../../engine/position';
import { fitsOn } from '../../engine/rules';
import {
  buildsOf,
  type Contrast,
  cardUnder,
  endOf,
  hasParent,
  isExposed,
  type Line,
  liesOnParent,
} from '../line';

import type { MoveFault } from './fault';

export function placesLost({ played, next, plan }: Contrast): MoveFault[] {
  const [start] = played.positions;
  const end = endOf(played);
  return buildsOf(plan).flatMap(({ parent, child }): MoveFault[] => {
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

export function pinning({ played, next, plan }: Contrast): MoveFault[] {
  const [start] = played.positions;
  const end = endOf(played);
  return plan.moves.flatMap(({ card: head, to }, planStep): MoveFault[] => {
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

export function rushing(line: Line): MoveFault[] {
  const end = endOf(line);
  const isHomeless = (child: Card) => {
    const pile = end.piles[pileOf(end, child)];
    const isInTheWay = pile.slice(0, pile.indexOf(child)).some((each) => rankOf(each) < rankOf(child));
    return isCell(pileOf(end, child)) || (isExposed(end, child) && !liesOnParent(end, child) && isInTheWay);
  };
  return line.moves.flatMap(({ card, to }, step): MoveFault[] => {
    if (!isHome(to) || isSafeHome(line.positions[step], card) || !isHome(pileOf(end, card))) return [];
    const child = end.piles
      .flat()
      .find((each) => fitsOn(end.rules, each, card) && isHomeless(each) && !hasParent(end, each));
    return child === undefined ? [] : [{ kind: 'rushed', card, child }];
  });
}

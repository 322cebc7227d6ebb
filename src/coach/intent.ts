// A line's moves, freed from their piles, so that they can be tried in another order.
import type { Card } from '../engine/card';
import { firstAlike, isShift, spaces } from '../engine/choices';
import { isLegal, lengthOf, type Move, moveOf, play } from '../engine/move';
import { isColumn, isHome, type Pile } from '../engine/pile';
import { isEmpty, type Position, pileOf, topOf } from '../engine/position';

export interface Intent {
  readonly card: Card;
  readonly length: number;
  /** Without a parent, any empty pile of this one's kind will do. */
  readonly to: Pile;
  readonly parent?: Card;
}

export function intentsOf(start: Position, line: readonly Move[]): Intent[] {
  let position = start;
  return line.map((move) => {
    const { card, to } = move;
    const intent = {
      card,
      to,
      length: lengthOf(position, move),
      parent: isColumn(to) ? topOf(position, to) : undefined,
    };
    position = play(position, move);
    return intent;
  });
}

function pileFor(position: Position, { to, parent }: Intent): Pile | undefined {
  if (parent !== undefined) {
    const pile = pileOf(position, parent);
    return isColumn(pile) && topOf(position, pile) === parent ? pile : undefined;
  }
  if (isHome(to) || isEmpty(position, to)) return to;
  return isColumn(to) ? spaces(position).at(0) : firstAlike(position, to);
}

export interface Played {
  readonly moves: readonly Move[];
  readonly after: Position;
}

/** The intents as legal moves from a position, unless one of them cannot be made. */
export function carryOut(start: Position, intents: readonly Intent[]): Played | undefined {
  const moves: Move[] = [];
  let after = start;
  for (const intent of intents) {
    const to = pileFor(after, intent);
    const move = to === undefined ? undefined : moveOf(after, intent.card, to);
    if (!move || !isLegal(after, move) || lengthOf(after, move) !== intent.length || isShift(after, move))
      return undefined;
    moves.push(move);
    after = play(after, move);
  }
  return { moves, after };
}

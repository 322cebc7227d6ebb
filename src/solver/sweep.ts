import type { Card } from '../engine/card';
import type { Move } from '../engine/move';
import { FIRST_HOME } from '../engine/pile';
import { NONE } from './key';
import type { Workspace } from './workspace';

/**
 * Which cards a search sends home without thinking. `eager` sends all, and `careful` those that are safe
 * while nothing is taken back: both can miss a win. `complete` sends only retired cards, and misses none.
 * Where columns build by suit, all three are the same.
 */
export type Policy = 'eager' | 'careful' | 'complete';

/** Nothing but an ace can still need this card to lie on, unless a card is taken back. */
function isSafe(home: Uint8Array, card: Card): boolean {
  const below = card >> 2;
  return below < 2 || (home[(card ^ 1) & 3] >= below && home[(card ^ 2) & 3] >= below);
}

/** Safe even with take-backs, because the cards that fit on it are safe themselves. See docs/solver.md. */
export function isRetired(home: Uint8Array, card: Card): boolean {
  const below = card >> 2;
  return isSafe(home, card) && (below < 3 || home[(card ^ 3) & 3] >= below - 1);
}

/** The next card of a suit, if it is exposed. */
export function readyCard({ home, pile, top }: Workspace, suit: number): Card {
  const card = home[suit] * 4 + suit;
  return card < NONE && top[pile[card]] === card ? card : NONE;
}

/** Sends home what the policy allows, and says how many cards went. */
export function sweep(workspace: Workspace, policy: Policy): number {
  let sent = 0;
  for (let suit = 0, idle = 0; idle < 4; suit = (suit + 1) & 3, idle++) {
    const card = readyCard(workspace, suit);
    if (card === NONE) continue;
    if (
      policy !== 'eager' &&
      !workspace.buildsBySuit &&
      !(policy === 'careful' ? isSafe(workspace.home, card) : isRetired(workspace.home, card))
    )
      continue;
    workspace.move(card, FIRST_HOME + suit);
    sent++;
    idle = -1;
  }
  return sent;
}

/** The moves of a found path, in real piles. Safe cards go first, as a good player sends them. */
export function spellOut(workspace: Workspace, steps: readonly number[], policy: Policy): Move[] {
  const line: Move[] = [];
  workspace.record = line;
  for (let index = 0; index <= steps.length; index++) {
    if (index > 0) workspace.take(steps[index - 1]);
    sweep(workspace, policy === 'eager' ? 'careful' : policy);
    for (let suit = 0; policy === 'eager' && suit < 4; suit++) {
      const card = readyCard(workspace, suit);
      if (card === NONE) continue;
      workspace.move(card, FIRST_HOME + suit);
      sweep(workspace, 'careful');
      suit = -1;
    }
  }
  workspace.record = undefined;
  return line;
}

import type { Loss } from '../../coach/loss';
import type { Advice } from '../../contract/table-view';
import { ACE, cardOf, rankOf, SUITS, suitOf } from '../../engine/card';
import { play } from '../../engine/move';
import { FIRST_HOME } from '../../engine/pile';
import type { Position } from '../../engine/position';
import { listText } from '../../words/figures';
import { say, sayCase, sentences } from '../../words/say';
import type { Explanation } from './explanation';

export const spoken = ({ headline, detail }: Advice): string => sentences(headline, detail);

function describeSpace({ rules }: Position, { hasFreeCell, hasSpace }: Loss): string | false {
  const lacksCell = !hasFreeCell && rules.cells > 0;
  return (
    (lacksCell || !hasSpace) &&
    say('loss-no-room', { lacks: hasSpace ? 'cell' : lacksCell ? 'both' : 'column' })
  );
}

function describeReach({ piles }: Position, { reach }: Loss): string {
  const cards = SUITS.filter((suit) => reach[suit] > 0).map((suit) =>
    say('loss-reach-card', { card: cardOf(reach[suit], suit) }),
  );
  const isStill = SUITS.every((suit) => reach[suit] <= piles[FIRST_HOME + suit].length);
  return isStill ? say('loss-none-home') : say('loss-reach', { cards: listText(cards, 'and') });
}

function describeHold({ card, trap }: Loss): string {
  if (trap !== undefined) return say('loss-trap', { trap });
  return rankOf(card) === ACE
    ? say('loss-never-uncovered')
    : say('loss-too-late', { before: cardOf(rankOf(card) - 1, suitOf(card)) });
}

/** `position` is the one on the table, so it is before the losing move if there is one. */
export function explainLoss(position: Position, { loss, move, harm }: Explanation): Advice {
  const isTrapped = loss.trap !== undefined;
  return {
    headline: say('loss-card', { card: loss.card, isTrapped, isAfterMove: !!move }),
    detail: sentences(
      describeHold(loss),
      harm ? sayCase('harm', harm) : describeSpace(position, loss),
      !isTrapped && !harm && describeReach(move ? play(position, move) : position, loss),
    ),
  };
}

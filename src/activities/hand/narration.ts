// The running account of what the hand does, which is the same in every activity.

import type { TableEvent } from '../../contract/event';
import type { Hand, Held, Search } from '../../contract/hand';
import type { Card } from '../../engine/card';
import type { Move } from '../../engine/move';
import { isColumn, isHome } from '../../engine/pile';
import type { Position } from '../../engine/position';
import { cardsFrom, pileOf } from '../../engine/position';
import { explainRefusal } from '../../words/faults';
import { listText } from '../../words/figures';
import { pileName, placeValues } from '../../words/names';
import { say, sentences } from '../../words/say';
import { targetsOf } from './held-moves';
import { foundCards } from './search';

/** What the hand was refused, holds or has found. Empty while it is idle. */
export function describeHand(position: Position, { refused, held, search }: Hand): string {
  if (refused) return explainRefusal(refused.refusal);
  if (held) return describeHeld(position, held);
  return search ? describeFound(position, search) : '';
}

/** What has just happened to the cards, which now lie as in `position`. Empty for any other event. */
export function describeEvent(event: TableEvent | null, position: Position): string {
  switch (event?.type) {
    case 'moved':
    case 'finished':
      return say('status-moved', turnValues(position, event.moves));
    case 'redone':
      return say('status-redone', turnValues(position, event.moves));
    case 'undone':
      return say('status-undone', { ...event.moves[0], moves: event.moves.length });
    case 'put-back':
      return say('status-put-back');
    default:
      return '';
  }
}

const runValues = (position: Position, card: Card) => ({
  card,
  others: cardsFrom(position, card).length - 1,
});

function turnValues(after: Position, [{ card, to }, ...followers]: readonly Move[]) {
  const pile = after.piles[to];
  const parent = isColumn(to) ? pile[pile.indexOf(card) - 1] : undefined;
  return { ...runValues(after, card), ...placeValues(to, parent), followers: followers.length };
}

function describeHeld(position: Position, held: Held): string {
  const names = targetsOf(position, held).map((to) =>
    isColumn(to) ? pileName(to) : say(isHome(to) ? 'place-foundation' : 'place-cell'),
  );
  const values = {
    ...runValues(position, held.card),
    from: pileOf(position, held.card),
    places: listText(new Set(names), 'or'),
  };
  // Typed notation holds a pile, and only the destination says how many of its cards go.
  if (held.by === 'notation') return say(names.length > 0 ? 'status-typed' : 'status-typed-stuck', values);
  return say(names.length > 0 ? 'status-held' : 'status-held-stuck', values);
}

function describeFound(position: Position, search: Search): string {
  if (search.kind === 'rank' && search.rank === null) return say('find-which-rank');
  return sentences(
    ...foundCards(position, search).map((card) => {
      const pile = pileOf(position, card);
      return say('find-card', { card, pile, isHome: isHome(pile) });
    }),
  );
}

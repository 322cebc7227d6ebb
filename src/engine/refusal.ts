import { type Card, cardName } from './card';
import { type Pile, pileName } from './pile';

/** Why a move is not legal. */
export type Refusal =
  | { readonly why: 'empty' | 'no-such-cell' | 'cell-taken'; readonly pile: Pile }
  | { readonly why: 'buried' | 'same-pile' | 'not-next' | 'one-at-a-time' | 'nowhere'; readonly card: Card }
  | { readonly why: 'no-fit'; readonly card: Card; readonly parent: Card }
  | { readonly why: 'too-few'; readonly pile: Pile; readonly count: number }
  | { readonly why: 'too-long'; readonly length: number; readonly limit: number };

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export function explain(refusal: Refusal): string {
  switch (refusal.why) {
    case 'empty':
      return `${capitalise(pileName(refusal.pile))} is empty.`;
    case 'no-such-cell':
      return `This table has no ${pileName(refusal.pile)}.`;
    case 'cell-taken':
      return `${capitalise(pileName(refusal.pile))} is taken.`;
    case 'buried':
      return `The ${cardName(refusal.card)} is buried.`;
    case 'same-pile':
      return `The ${cardName(refusal.card)} is already there.`;
    case 'not-next':
      return `The ${cardName(refusal.card)} cannot go home yet.`;
    case 'one-at-a-time':
      return 'Cells and foundations take one card at a time.';
    case 'nowhere':
      return `The ${cardName(refusal.card)} has nowhere to go.`;
    case 'no-fit':
      return `The ${cardName(refusal.card)} does not go on the ${cardName(refusal.parent)}.`;
    case 'too-few':
      return `${capitalise(pileName(refusal.pile))} does not hold ${counted(refusal.count, 'card')}.`;
    case 'too-long':
      return `Only ${counted(refusal.limit, 'card')} can move there now, and that run has ${refusal.length}.`;
  }
}

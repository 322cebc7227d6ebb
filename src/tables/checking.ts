// Whether a table that has been dealt may be brought: every table can be won, or the player is told otherwise.

import type { Verdict } from '../engine/verdict';
import { begunEvening } from '../record/attempt';
import type { Game } from '../record/game';
import type { NumberedTable } from '../record/table';
import { eveningOf, isNumbered, seriesOf } from '../record/table';
import { isCharted, isKnownLost, isKnownToNeedTakeBack } from './known-deals';
import type { TableRequest } from './request';

/** What the solver has said of the deal. It may be winnable only by a `take-back`, or have `failed` to answer at all. */
export type Check = Verdict['kind'] | 'take-back' | 'failed';

export const SHUFFLES_TRIED = 3;

export interface Dealing {
  readonly request: TableRequest;
  readonly game: Game;
  /** The games on the table and put aside. */
  readonly inHand: readonly Game[];
  /** The player takes a shuffled deck without a check. */
  readonly allowsUnchecked: boolean;
  /** How many shuffled decks may still be tried that the solver is not sure of. */
  readonly shufflesLeft: number;
}

export type DealStep =
  | { readonly kind: 'resume'; readonly game: Game }
  | { readonly kind: 'bring'; readonly warning?: 'hopeless' | 'unchecked' | 'take-back' }
  | { readonly kind: 'check' }
  | { readonly kind: 'deal-again'; readonly shufflesLeft: number }
  | { readonly kind: 'refuse'; readonly lost: NumberedTable };

/** What to do with a dealt game, before the solver has been asked and after its `check`. */
export const stepFor = (dealing: Dealing, check?: Check): DealStep =>
  check ? afterCheck(dealing, check) : beforeCheck(dealing);

function beforeCheck({ request, game, inHand, allowsUnchecked }: Dealing): DealStep {
  const isToBePlayed = request.use !== 'replay' && request.use !== 'review';
  const begun = !game.isPractice && begunEvening(inHand, eveningOf(game.table));
  if (begun && isToBePlayed) return { kind: 'resume', game: begun };
  const { table } = game;
  const { rules } = game.history.start;
  if (!isNumbered(table))
    return { kind: request.table.by === 'board' || allowsUnchecked ? 'bring' : 'check' };
  if (isKnownToNeedTakeBack(table.deal, rules)) return { kind: 'bring', warning: 'take-back' };
  if (!isKnownLost(table.deal, rules)) return { kind: isCharted(table.deal, rules) ? 'bring' : 'check' };
  return request.use === 'practice' ? { kind: 'bring', warning: 'hopeless' } : refusal(game, table.deal);
}

function afterCheck({ request, game, shufflesLeft }: Dealing, check: Check): DealStep {
  if (check === 'winnable') return { kind: 'bring' };
  if (check === 'take-back') return { kind: 'bring', warning: check };
  const unchecked = { kind: 'bring', warning: 'unchecked' } as const;
  if (check === 'failed') return unchecked;
  const { table } = game;
  if (!isNumbered(table))
    return check === 'lost' || shufflesLeft > 1
      ? { kind: 'deal-again', shufflesLeft: shufflesLeft - 1 }
      : unchecked;
  // The player did not choose this number, so another will do.
  if (request.table.by === 'lot') return { kind: 'deal-again', shufflesLeft };
  return check === 'lost' ? refusal(game, table.deal) : unchecked;
}

const refusal = ({ history }: Game, deal: number): DealStep => ({
  kind: 'refuse',
  lost: { ...seriesOf(history.start.rules), deal },
});

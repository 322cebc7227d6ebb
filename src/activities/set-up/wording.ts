// What the set-up says, for its panel and for the status line.

import type { Status } from '../../contract/description';
import type { Advice, Gap } from '../../contract/table-view';
import { countMovesMade, type History, positionAt } from '../../engine/history';
import { isSafeHome } from '../../engine/homing';
import { isColumn, isHome } from '../../engine/pile';
import { type Position, pileOf } from '../../engine/position';
import { seriesOf } from '../../record/table';
import { listText } from '../../words/figures';
import { cardName, moveValues, tableName } from '../../words/names';
import { say, sentences } from '../../words/say';
import { narration } from '../status';
import { type Doubt, doubtsOf } from './checking';
import { solutionOf, stepsOf } from './judging';
import { type Checking, isAt, type Judging, type Note, type SetUp } from './set-up';

export function describeNote(cards: Position, note: Note): string {
  switch (note.kind) {
    case 'placed':
      return say('find-card', { card: note.card, pile: pileOf(cards, note.card), isHome: false });
    case 'spent':
      return say('set-up-spent', { card: note.card, pile: pileOf(cards, note.card) });
    case 'taken':
      return say('set-up-taken', note);
    case 'missing':
      return say('set-up-missing', note);
    case 'nothing':
      return say('set-up-nothing');
  }
}

export const describeGap = ({ pile, depth }: Gap): string =>
  isColumn(pile) ? say('set-up-gap', { pile, number: depth + 1 }) : say('set-up-cell-gap', { pile });

export const describeDoubt = (doubt: Doubt): string =>
  doubt.kind === 'spot' ? say('set-up-which') : say('set-up-unseen', doubt);

/** Why a card that seemed settled is asked about. */
export function describeClash(doubt: Doubt): string | undefined {
  const card = doubt.kind === 'spot' ? doubt.spot.gaveUp : undefined;
  return card === undefined ? undefined : say('set-up-twice', { card });
}

/** Where a doubtful card lies, for a player who cannot see its ring. */
export function gapOfDoubt({ stage: { spots } }: SetUp<Checking>, doubt: Doubt): Gap | undefined {
  if (doubt.kind !== 'spot') return undefined;
  const { pile } = doubt.spot;
  const before = spots.slice(0, spots.indexOf(doubt.spot));
  return { pile, depth: before.filter((spot) => spot.pile === pile && spot.choices[0] !== null).length };
}

export function nameOf({ cards, stage }: SetUp): string {
  const deal = stage.name === 'judging' && stage.deal;
  if (deal) return tableName({ ...seriesOf(cards.rules), deal });
  return say(stage.name === 'judging' ? 'table-board' : `set-up-${stage.name}`);
}

export function describeVerdict(setUp: SetUp<Judging>): Advice {
  const { deal, verdict, solverFailure } = setUp.stage;
  const solution = solutionOf(setUp);
  const isNumbered = !!deal;
  const isLost = verdict?.kind === 'lost';
  const unwon = isLost
    ? say('set-up-lost', { isNumbered })
    : say(verdict?.kind === 'unknown' ? 'set-up-unknown' : 'set-up-thinking');
  const said = solution
    ? say('set-up-winnable', { isNumbered, moves: countMovesMade(solution.steps) })
    : unwon;
  const more = sentences(
    solution?.takeBack && say(`set-up-take-back-${solution.takeBack}`),
    isLost && say('set-up-lost-note'),
    isLost && !deal && say('set-up-lost-advice'),
    solverFailure && say(solverFailure === 'error' ? 'set-up-solver-error' : 'solver-awaited'),
  );
  return deal
    ? {
        headline: say('set-up-deal', { deal: String(deal) }),
        detail: sentences(said, more, say('set-up-deal-note')),
      }
    : { headline: said, detail: more };
}

/** The move that is to be copied next. */
export function describeStep(steps: History): Advice {
  const turn = steps.turns.at(steps.cursor);
  if (!turn) return { headline: say('review-to-win', { moves: 0 }), detail: '' };
  const [move, ...followers] = turn.moves;
  const cards = listText(
    followers.map(({ card }) => cardName(card)),
    'and',
  );
  return {
    headline: say('set-up-step', { ...moveValues(positionAt(steps), move), from: move.from }),
    detail: sentences(
      followers.length > 0 && say('set-up-followers', { cards }),
      (followers.length > 0 || (isHome(move.to) && isSafeHome(positionAt(steps), move.card))) &&
        say('set-up-by-itself'),
    ),
  };
}

export const describeProgress = ({ cursor, turns }: History): string =>
  say('set-up-progress', { step: Math.min(cursor + 1, turns.length), steps: turns.length });

/** The panel shows all of it, so it need only be heard. */
export function setUpStatus(setUp: SetUp): Status {
  if (isAt(setUp, 'entering')) {
    const { note, gap } = setUp.stage;
    return narration(note && describeNote(setUp.cards, note), note?.kind !== 'placed' && describeGap(gap));
  }
  if (isAt(setUp, 'checking')) {
    const [doubt] = doubtsOf(setUp);
    const gap = gapOfDoubt(setUp, doubt);
    return narration(gap && describeGap(gap), describeClash(doubt), describeDoubt(doubt));
  }
  if (!isAt(setUp, 'judging')) return narration();
  const steps = stepsOf(setUp);
  const { headline, detail } = steps ? describeStep(steps) : describeVerdict(setUp);
  return narration(headline, detail);
}

// Which loss the coach is explaining now: after Hint, after Rewind, in a review or in a puzzle.

import { factOf } from '../coach/knowledge';
import { type Harm, harmOf, type Loss, lossOf } from '../coach/loss';
import { optionsAt } from '../coach/options';
import { positionAt } from '../engine/history';
import { type Move, play } from '../engine/move';
import type { Position } from '../engine/position';
import { askedOf, reviewOf, sittingOf } from './mode';
import { previewVerdict, shownVerdict } from './review';
import { outlookOf } from './rewind';
import { isOwedReason } from './sitting';
import { knowledgeOf, positionOf, type State } from './state';

/** The move that lost the game, while Rewind's word on it stands. */
export const rewoundMove = ({ notice, mode }: State): Move | undefined =>
  mode.kind === 'playing' && notice?.type === 'rewound' && notice.rewind.kind === 'found'
    ? notice.rewind.move
    : undefined;

/** The move that would lose from the position on the table, if one is being shown. */
export function losingMoveOf(state: State): Move | undefined {
  const review = reviewOf(state);
  if (!review) return rewoundMove(state);
  return review.preview && shownVerdict(review) !== 'lost' && previewVerdict(review) === 'lost'
    ? review.preview
    : undefined;
}

export function lostPositionOf(state: State): Position | undefined {
  const { history } = state.game;
  if (rewoundMove(state)) return positionAt(history, history.cursor + 1);
  const move = losingMoveOf(state);
  if (move) return play(positionOf(state), move);
  const sitting = sittingOf(state);
  const isAsked = sitting
    ? isOwedReason(sitting)
    : reviewOf(state) || askedOf(state) === 'hint' || askedOf(state) === 'plan';
  return isAsked && outlookOf(state) === 'lost' ? positionOf(state) : undefined;
}

export interface Explanation {
  readonly loss: Loss;
  /** The move that leads to the loss. Without one, the position on the table is the lost one. */
  readonly move?: Move;
  readonly harm?: Harm;
}

/** Undefined while the survey is under way, and where it could not be finished. */
export function explanationOf(state: State): Explanation | undefined {
  const position = lostPositionOf(state);
  const survey = position && factOf(knowledgeOf(state), position).survey;
  if (!position || !survey) return undefined;
  const loss = lossOf(position, survey);
  const move = losingMoveOf(state);
  return { loss, move, harm: move && harmOf(positionOf(state), move, loss) };
}

/** The moves that are proved to keep the win, where Rewind has stopped. */
export const savingMoves = (state: State): Move[] =>
  optionsAt(state.knowledge, positionOf(state)).flatMap(({ move, verdict }) =>
    verdict === 'winnable' ? [move] : [],
  );

// A lost game, and the way back from it.

import { factOf } from '../../coach/knowledge';
import { optionsAt } from '../../coach/options';
import type { Rewind } from '../../coach/outlook';
import { outlookAt, rewindStep } from '../../coach/outlook';
import type { Settings } from '../../contract/settings';
import type { Move } from '../../engine/move';
import { legalMoves } from '../../engine/move';
import type { Position } from '../../engine/position';
import { isWon } from '../../engine/position';
import type { Verdict } from '../../engine/verdict';
import { withHelp } from '../../record/attempt';
import { atCursor } from '../../record/game';
import type { Outcome } from '../activity';
import { outcome } from '../activity';
import type { LostCase } from '../coaching/explanation';
import { orUnknown } from '../coaching/explanation';
import { wantsHint } from './hint';
import { seesOutlook } from './ladder';
import type { Play } from './play';
import { IDLE, positionOf } from './play';
import { afterAct } from './turns';

/** With no more positions than this in reach, a player is only moving cards to and fro. */
const TO_AND_FRO = 12;

export const outlookOf = ({ knowledge, game, solverFailure }: Play): Verdict['kind'] | undefined =>
  orUnknown(outlookAt(knowledge, game.history), solverFailure);

export const isStuck = (position: Position): boolean => !isWon(position) && legalMoves(position).length === 0;

/** A loss is told in words when it is plain, or when the player asks. */
export function needsWayBack(play: Play): boolean {
  const position = positionOf(play);
  const { verdict } = factOf(play.knowledge, position);
  const isToAndFro = verdict?.kind === 'lost' && verdict.positions <= TO_AND_FRO;
  return isStuck(position) || isToAndFro || (wantsHint(play) && outlookOf(play) === 'lost');
}

export const offersRewind = (play: Play, settings: Settings): boolean =>
  play.game.history.cursor > 0 &&
  (needsWayBack(play) || (seesOutlook(play.game, settings) && outlookOf(play) === 'lost'));

export function askToRewind(play: Play, date: number): Outcome<Play> {
  if (play.game.history.cursor === 0) return outcome(play);
  return rewindIfReady({ ...play, ...IDLE, rewind: 'seeking', solverFailure: null }, date);
}

export function rewindIfReady(play: Play, date: number): Outcome<Play> {
  const rewind = play.rewind === 'seeking' ? rewindStep(play.knowledge, play.game.history) : undefined;
  if (!rewind || rewind.kind === 'question') return outcome(play);
  if (rewind.cursor === play.game.history.cursor) return outcome({ ...play, ...IDLE });
  const game = withHelp(atCursor(play.game, rewind.cursor), 'undo');
  const rewound = afterAct(play, game, date, { type: 'rewound' });
  return { ...rewound, own: { ...rewound.own, rewind } };
}

/** Where Rewind has stopped, while that is being explained. */
export const rewindShown = ({ rewind, mode }: Play): Rewind | undefined =>
  rewind && rewind !== 'seeking' && mode === 'playing' ? rewind : undefined;

/** The loss to explain: that of the move which Rewind took back, or after Hint that of the position. */
export function lostCaseOf(play: Play): LostCase | undefined {
  const position = positionOf(play);
  const rewind = rewindShown(play);
  if (rewind?.kind === 'found') return { position, move: rewind.move };
  return play.hint && outlookOf(play) === 'lost' ? { position } : undefined;
}

/** The moves that are proved to keep the win. */
export const savingMovesOf = (play: Play): Move[] =>
  optionsAt(play.knowledge, positionOf(play))
    .filter(({ verdict }) => verdict === 'winnable')
    .map(({ move }) => move);

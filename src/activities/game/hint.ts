import { withPlan } from '../../coach/hints';
import { factOf } from '../../coach/knowledge';
import { outlookAt } from '../../coach/outlook';
import type { Marks } from '../../contract/table-view';
import { isWon } from '../../engine/position';
import type { Verdict } from '../../engine/verdict';
import { isAtStake, isChallenge, withHelp } from '../../record/attempt';
import { guideStepOf } from '../../tables/guide';
import { say, sentences } from '../../words/say';
import type { Outcome } from '../activity';
import { CLOSE_SCREENS, openScreen, outcome } from '../activity';
import { describeGoal, describeVerdict, levelAfter, moveIn } from '../coaching/hint';
import type { Play } from './play';
import { IDLE, positionOf } from './play';

export const wantsHint = ({ mode, hint }: Play): boolean => mode === 'watching' || hint !== null;

const withHint = (play: Play): Outcome<Play> =>
  outcome({ ...play, game: withHelp(play.game, 'hint'), solverFailure: null }, { type: 'hinted' });

export function askForHint(play: Play): Outcome<Play> {
  if (isWon(positionOf(play))) return outcome(play);
  // The guide's own move is on the table already.
  if (guideStepOf(play.game)?.move) return withHint(play);
  return withHint({ ...play, ...IDLE, hint: levelAfter(play.hint, play.solverFailure) });
}

/** Where the solver could turn a counted game into a loss, the player is asked first. */
export function startWatching(play: Play, confirmed = false): Outcome<Play> {
  if (isWon(positionOf(play))) return outcome(play);
  // There is no solution to watch, so nothing is at stake, and the coach says why.
  if (outlookAt(play.knowledge, play.game.history) === 'lost')
    return { ...withHint({ ...play, ...IDLE, mode: 'playing', hint: 'move' }), effects: [CLOSE_SCREENS] };
  if ((isAtStake(play.game) || isChallenge(play.game)) && !confirmed)
    return { ...outcome(play), effects: [openScreen({ name: 'show-me' })] };
  const game = { ...play.game, isGuided: false };
  return { ...withHint({ ...play, ...IDLE, game, mode: 'watching' }), effects: [CLOSE_SCREENS] };
}

/** Off its own way the guide leads by hints, and a hint that has come gets its plan. */
export function withHintUpToDate(play: Play): Play {
  const position = positionOf(play);
  const isIdle = play.mode === 'playing' && !play.hint && play.rewind !== 'seeking';
  const hasStrayed = isIdle && guideStepOf(play.game)?.name === 'own-way' && !isWon(position);
  const guided: Play = hasStrayed ? { ...play, hint: 'move' } : play;
  const knowledge = wantsHint(guided) ? withPlan(play.knowledge, position) : play.knowledge;
  return knowledge === play.knowledge ? guided : { ...guided, knowledge };
}

/** The answer to Hint, once it has come. */
export function hintVerdict(play: Play): Verdict | undefined {
  const fact = wantsHint(play) ? factOf(play.knowledge, positionOf(play)) : undefined;
  return fact?.isFinal ? fact.verdict : undefined;
}

/** The move that the thread shows, and its plan. */
export function hintMarks(play: Play): Marks {
  if (play.mode === 'paused') return {};
  if (!wantsHint(play)) return { hint: guideStepOf(play.game)?.move };
  const verdict = hintVerdict(play);
  const plan = (verdict?.kind === 'winnable' && factOf(play.knowledge, positionOf(play)).plan) || undefined;
  return { hint: moveIn(verdict), plan, showsPlan: !!plan && play.hint === 'plan' };
}

export function describeHint(play: Play): string {
  const verdict = hintVerdict(play);
  if (!verdict) return wantsHint(play) && !play.solverFailure ? say('hint-looking') : '';
  const position = positionOf(play);
  const marks = hintMarks(play);
  const isWatching = play.mode === 'watching';
  return sentences(
    describeVerdict(position, verdict, marks, isWatching),
    marks.plan && !marks.showsPlan && describeGoal(position, marks.plan),
    isWatching && verdict.kind === 'winnable' && isAtStake(play.game) && say('hint-at-stake'),
  );
}

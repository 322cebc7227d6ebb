// Puts each part of the lesson on the table.

import { SAFE_CHANCE } from '../../coach/chance';
import type { Lesson } from '../../coach/lesson';
import type { Line } from '../../coach/line';
import { choicesIn, narrowPlaceOf, type Stretch } from '../../coach/turning-point';
import type { Marks } from '../../contract/table-view';
import { positionAt } from '../../engine/history';
import { isHome } from '../../engine/pile';
import { isEmpty } from '../../engine/position';
import { replay } from '../../formats/notation';
import { lessonIn, type Review, type Teaching } from './review';
import { atStep, withTried } from './steps';

export const lessonLineOf = ({ examined }: Review, { line }: Lesson): Line => examined.lines[line];

export const atLessonStep = (review: Review, lesson: Lesson, step: number): Review =>
  atStep(review, step, review.examined.branches[lesson.line]);

/** Of a game with no lesson, that the player brought through by their own moves. */
export function narrowPlaceIn(review: Review): Stretch | undefined {
  const { lesson, game, analysis } = review;
  const isOwnWork = !game.help.includes('hint') && game.turns.every(({ by }) => by !== 'solver');
  const isGood = lesson.kind === 'result' && !lesson.result && analysis.lost === analysis.chances.length;
  return isOwnWork && isGood ? narrowPlaceOf(analysis.chances, SAFE_CHANCE) : undefined;
}

/** The review with this part of its lesson on the table. Until the lesson is known, that is only wished for. */
export function taught(review: Review, teaching: Teaching): Review {
  if (review.lesson.kind === 'question') return { ...review, teaching, isPlaying: false };
  const lesson = lessonIn(review);
  if (!lesson) {
    const narrow = narrowPlaceIn(review);
    return narrow
      ? { ...atStep(review, narrow.from, null), teaching: { stage: 'point' } }
      : { ...review, teaching: null };
  }
  const start = atLessonStep(review, lesson, lesson.from);
  if (teaching.stage === 'plan') {
    const moves = lesson.plan.turns.slice(0, teaching.done).flatMap((turn) => turn.moves);
    return { ...moves.reduce(withTried, start), teaching };
  }
  if (teaching.stage !== 'trial') return { ...start, teaching };
  const { pending = [], ...trial } = teaching;
  return { ...replay(positionAt(start.steps), pending).moves.reduce(withTried, start), teaching: trial };
}

/** The next of the moves that were played, and after the last of them the turning point again. */
export function afterBeat(review: Review, lesson: Lesson): Review {
  const { cursor } = review.steps;
  return cursor < lesson.to
    ? { ...atLessonStep(review, lesson, cursor + 1), teaching: review.teaching }
    : taught(review, { stage: 'point' });
}

/** What the turning point and the plan draw on the cards. */
export function lessonMarks(review: Review): Marks | undefined {
  const { teaching } = review;
  const lesson = lessonIn(review);
  if (!lesson || !teaching || teaching.stage === 'trial') return undefined;
  if (teaching.stage === 'plan') {
    const turns = lesson.plan.turns.map((turn) => turn.moves);
    return {
      line: { turns: turns.slice(teaching.done), first: teaching.done + 1 },
      freed: lesson.plan.balance.freed,
    };
  }
  const line = lessonLineOf(review, lesson);
  const { positions, moves } = line;
  const played = choicesIn(line, lesson).map((step) => ({ move: moves[step], number: step + 1 }));
  const fills = played.filter(
    ({ move, number }) => !isHome(move.to) && isEmpty(positions[number - 1], move.to),
  );
  return {
    spent: played.map(({ move }) => move.card),
    freed: lesson.played.freed,
    places:
      teaching.stage === 'point' ? fills.filter(({ move }) => isEmpty(positions[lesson.from], move.to)) : [],
  };
}

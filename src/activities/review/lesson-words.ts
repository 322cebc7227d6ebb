// What the coach says in a lesson. Every sentence puts one derived fact into words.

import { type Balance, balanceOf, type FreeRoom, roomGained, roomSpent, sizeOf } from '../../coach/balance';
import type { BetterPlan } from '../../coach/better-plan';
import { WORTH_TEACHING } from '../../coach/examine';
import type { Reason } from '../../coach/habits';
import type { Lesson } from '../../coach/lesson';
import { type Aim, type Purpose, purposeOf } from '../../coach/purposes';
import type { Advice } from '../../contract/table-view';
import type { Card } from '../../engine/card';
import { positionAt } from '../../engine/history';
import type { Move } from '../../engine/move';
import type { Position } from '../../engine/position';
import { listText, percentText } from '../../words/figures';
import { moveValues } from '../../words/names';
import { say, sayCase, sentences } from '../../words/say';
import { explanationOf } from '../coaching/explanation';
import { explainLoss, spoken } from '../coaching/loss';
import { awaitsLesson, lessonIn, type Review } from './review';
import { lessonLineOf, narrowPlaceIn } from './teaching';
import { hintInTrial, standingOfTrial } from './trial';
import { lostCaseInReview, shownChance } from './verdicts';

const MOST_NAMED = 4;
/** Chances so low that the player should not take the loss to heart. */
const SLIM = 0.05;

const cardsText = (cards: readonly Card[]): string =>
  cards.length > MOST_NAMED
    ? say('point-many-cards', { cards: cards.length })
    : listText(
        cards.map((card) => say('point-card', { card })),
        'and',
      );

const roomText = ({ cells, spaces }: FreeRoom): string =>
  listText(
    [
      ...(spaces > 0 ? [say('point-spaces', { spaces })] : []),
      ...(cells > 0 ? [say('point-cells', { cells })] : []),
    ],
    'and',
  );

export const stretchValues = ({ from, to }: Lesson) => ({
  first: from + 1,
  last: to,
  isOne: to === from + 1,
});

function describeBalance(lesson: Lesson): string {
  const { played, roomBack, reasons } = lesson;
  const spent = roomSpent(played);
  const gained = roomGained(played);
  const stretch = stretchValues(lesson);
  const cards = cardsText(played.freed);
  const hasFreed = played.freed.length > 0;
  const hasGained = sizeOf(gained) > 0;
  // Room that stayed away is then not what went wrong.
  const planSpendsMore = sizeOf(lesson.plan.balance.after) < sizeOf(played.after);
  const gain = hasGained && say('point-gained', { room: roomText(gained) });
  if (sizeOf(spent) === 0)
    return hasFreed
      ? sentences(say('point-only-freed', { ...stretch, cards }), gain)
      : sentences(reasons.length === 0 && say('point-unspent', stretch));
  return sentences(
    say('point-spent', { ...stretch, room: roomText(spent) }),
    hasFreed && say('point-freed', { cards }),
    gain,
    lesson.isFruitless && !hasGained && say('point-freed-none'),
    roomBack?.kind === 'all'
      ? say('point-back-all', { step: lesson.to + roomBack.later })
      : roomBack && !hasGained && !planSpendsMore && say(`point-back-${roomBack.kind}`),
  );
}

function describeReason(reason: Reason): string {
  if (!('cards' in reason)) return sayCase('reason', reason);
  const cards = cardsText(reason.cards);
  return 'other' in reason
    ? say(`reason-${reason.kind}`, { ...reason, cards })
    : say(`reason-${reason.kind}`, { cards });
}

const describeAim = (aim: Aim): string =>
  'cards' in aim ? say(`aim-${aim.kind}`, { cards: cardsText(aim.cards) }) : sayCase('aim', aim);

export const describeAims = ({ plan }: Lesson): string =>
  sentences(...plan.aims.map(describeAim), plan.chance < WORTH_TEACHING && say('plan-stays-hard'));

const describePurpose = (purpose: Purpose): string =>
  'cards' in purpose ? say('role-frees', { cards: cardsText(purpose.cards) }) : sayCase('role', purpose);

/** What to do in another game. */
export const adviceForNextTime = ({ habit }: Lesson): string | undefined =>
  habit && say(`habit-${habit}-advice`);

export function adviceOnPoint(lesson: Lesson): Advice {
  if (lesson.kind === 'left')
    return {
      headline: say('point-left'),
      detail: sentences(
        say('point-left-detail', { chance: percentText(lesson.chances[lesson.from] ?? 0) }),
        ...lesson.reasons.map(describeReason),
      ),
    };
  return {
    headline: say('point'),
    detail: sentences(
      lesson.line > 0 && say('point-side'),
      (lesson.chances[lesson.from] ?? 0) <= SLIM && say('point-slim'),
      describeBalance(lesson),
      ...lesson.reasons.map(describeReason),
      lesson.hasFatalMove && lesson.lost !== undefined && say('point-lost', { step: lesson.lost }),
      lesson.wasStillOpen && say('point-still-open'),
    ),
  };
}

export function praiseIn(review: Review): Advice | undefined {
  const narrow = narrowPlaceIn(review);
  if (!narrow) return undefined;
  const { chances } = review.analysis;
  return {
    headline: say('praise'),
    detail: say('praise-narrow', {
      isDeal: narrow.from === 0,
      first: narrow.from,
      last: narrow.to,
      low: percentText(chances[narrow.from] ?? 0),
      high: percentText(chances[narrow.to] ?? 0),
    }),
  };
}

export interface PlanRow {
  readonly position: Position;
  readonly move: Move;
  readonly role: string;
}

export function planRows(start: Position, { turns }: BetterPlan): PlanRow[] {
  return turns.map(({ moves: [move] }, done) => {
    const position = turns[done - 1]?.after ?? start;
    const purpose = purposeOf(start, turns, done);
    return { position, move, role: purpose ? describePurpose(purpose) : '' };
  });
}

function describePlan(review: Review, lesson: Lesson, done: number): string {
  const rows = planRows(lessonLineOf(review, lesson).positions[lesson.from], lesson.plan);
  const said = rows.map(({ position, move, role }, index) =>
    sentences(say('plan-move', { number: index + 1, ...moveValues(position, move) }), role),
  );
  if (done > 0) return said[done - 1];
  return sentences(say('plan-heard', { title: say('better-plan') }), describeAims(lesson), ...said);
}

/** What the last move of a try has done for the room and the cards. */
function describeLastMove(balance: Balance): string {
  if (balance.freed.length > 0) return say('point-freed', { cards: cardsText(balance.freed) });
  const change = sizeOf(balance.after) - sizeOf(balance.before);
  if (change > 0) return say('point-gained', { room: roomText(roomGained(balance)) });
  return sizeOf(roomSpent(balance)) > 0
    ? say('trial-spent', { room: roomText(roomSpent(balance)) })
    : say('trial-unspent');
}

export function adviceInTrial(review: Review, lesson: Lesson): Advice {
  const { steps, knowledge } = review;
  const position = positionAt(steps);
  const standing = standingOfTrial(review, lesson);
  if (standing === 'passed') return { headline: say('trial-passed'), detail: say('trial-passed-detail') };
  if (standing === 'lost') {
    const explanation = explanationOf(knowledge, lostCaseInReview(review));
    return {
      headline: say('graph-proved-lost'),
      detail: explanation ? spoken(explainLoss(position, explanation)) : '',
    };
  }
  const hint = hintInTrial(review, lesson);
  const last = steps.cursor > lesson.from && balanceOf(positionAt(steps, steps.cursor - 1), position);
  return {
    headline: say('trial-task'),
    detail: hint
      ? say('hint', moveValues(position, hint))
      : sentences(last && describeLastMove(last), say(standing === 'safe' ? 'trial-headway' : 'trial-aim')),
  };
}

/** All that the lesson on show says, for the status line. Nothing while the board is shown instead. */
export function describeTeaching(review: Review): string | undefined {
  const { teaching } = review;
  if (awaitsLesson(review)) return say('point-looking');
  if (!teaching || teaching.stage === 'played') return undefined;
  const lesson = lessonIn(review);
  if (lesson && teaching.stage === 'plan') return describePlan(review, lesson, teaching.done);
  const isTrial = lesson && teaching.stage === 'trial';
  const advice = isTrial ? adviceInTrial(review, lesson) : lesson ? adviceOnPoint(lesson) : praiseIn(review);
  const chance = isTrial ? shownChance(review) : undefined;
  return (
    advice &&
    sentences(
      say('plan-heard', { title: advice.headline }),
      advice.detail,
      lesson && !isTrial && adviceForNextTime(lesson),
      !!chance && say('chance-heard', { chance: percentText(chance) }),
    )
  );
}

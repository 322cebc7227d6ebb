import type { ComponentChildren } from 'preact';
import {
  adviceForNextTime,
  adviceOnPoint,
  describeAims,
  planRows,
  praiseIn,
} from '../../activities/review/lesson-words';
import { lessonIn, type Review, type Teaching } from '../../activities/review/review';
import { lessonLineOf } from '../../activities/review/teaching';
import type { Command } from '../../app/command';
import type { Balance } from '../../coach/balance';
import type { Lesson } from '../../coach/lesson';
import { choicesIn } from '../../coach/turning-point';
import type { Advice } from '../../contract/table-view';
import { numberText, percentText } from '../../words/figures';
import { moveValues } from '../../words/names';
import { say } from '../../words/say';
import { Glyphed } from '../kit/glyph';
import { MovePicture } from '../kit/move-picture';
import { Icon, Send } from '../kit/parts';
import './lesson.css';

export const teach = (stage: Teaching['stage'] | null): Command => ({ type: 'teach', stage });

export function LessonCard({
  advice: { headline, detail },
  tone,
  children,
}: {
  advice: Advice;
  tone?: 'good';
  children?: ComponentChildren;
}) {
  return (
    <section class="lesson-card slip" aria-label={headline} data-tone={tone}>
      <h2>{headline}</h2>
      <p>
        <Glyphed text={detail} />
      </p>
      {children}
    </section>
  );
}

/** The choices of the turning point. Cards that merely followed them home are left out. */
function MovesPlayed({ review, lesson }: { review: Review; lesson: Lesson }) {
  const line = lessonLineOf(review, lesson);
  const { positions, moves } = line;
  const steps = choicesIn(line, lesson);
  return (
    steps.length > 0 && (
      <ol class="moves-played">
        {steps.map((step) => (
          <li key={step} aria-current={step + 1 === review.steps.cursor && 'step'}>
            <b aria-hidden="true">{numberText(step + 1)}</b>
            <span class="unseen">
              {say('moves-row', { step: step + 1, ...moveValues(positions[step], moves[step]) })}
            </span>
            <MovePicture position={positions[step]} move={moves[step]} />
          </li>
        ))}
      </ol>
    )
  );
}

export function TurningPoint({ review }: { review: Review }) {
  const lesson = lessonIn(review);
  if (lesson)
    return (
      <LessonCard advice={adviceOnPoint(lesson)}>
        {lesson.habit && <p class="next-time">{adviceForNextTime(lesson)}</p>}
        <MovesPlayed review={review} lesson={lesson} />
      </LessonCard>
    );
  const praise = praiseIn(review);
  return praise ? (
    <LessonCard advice={praise} tone="good" />
  ) : (
    <LessonCard advice={{ headline: say('review-thinking'), detail: say('point-looking') }} tone="good" />
  );
}

/** Only a proved loss has no chances at all. */
export const chanceText = (chance: number): string => (chance > 0 ? percentText(chance) : say('graph-lost'));

const changeOf = (before: number, after: number) => say('balance-change', { before, after });

function balanceColumn({ before, after, freed }: Balance, chance: number): string[] {
  return [
    changeOf(before.cells, after.cells),
    changeOf(before.spaces, after.spaces),
    numberText(freed.length),
    chanceText(chance),
  ];
}

function BalanceTable({ lesson }: { lesson: Lesson }) {
  const hasPlayed = lesson.to > lesson.from;
  const played = balanceColumn(lesson.played, lesson.chances[lesson.to] ?? 0);
  const planned = balanceColumn(lesson.plan.balance, lesson.plan.chance);
  const rows = [say('balance-cells'), say('balance-spaces'), say('balance-freed'), say('balance-chances')];
  return (
    <table class="plan-balance slip">
      <thead>
        <tr>
          <td />
          {hasPlayed && <th scope="col">{say('balance-played')}</th>}
          <th scope="col">{say('balance-plan')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((label, row) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {hasPlayed && <td>{played[row]}</td>}
            <td>{planned[row]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PlanPart({ review, lesson, done }: { review: Review; lesson: Lesson; done: number }) {
  const rows = planRows(lessonLineOf(review, lesson).positions[lesson.from], lesson.plan);
  return (
    <section class="better-plan" aria-label={say('better-plan')}>
      <header>
        <h2>{say('better-plan')}</h2>
      </header>
      <p>
        <Glyphed text={describeAims(lesson)} />
      </p>
      <ol>
        {rows.map(({ position, move, role }, index) => (
          <li key={index} aria-current={index === done && 'step'}>
            <span class={index === done ? 'coin' : 'coin later'} aria-hidden="true">
              {numberText(index + 1)}
            </span>
            <span class="unseen">
              {say('plan-move', { number: index + 1, ...moveValues(position, move) })}
            </span>
            <MovePicture position={position} move={move} />
            <Glyphed text={role} />
          </li>
        ))}
      </ol>
      <BalanceTable lesson={lesson} />
    </section>
  );
}

/** The ways on from the turning point and from the plan. One button serves both, so that it keeps the focus. */
export function LessonWays({ review }: { review: Review }) {
  const lesson = lessonIn(review);
  const isPlan = review.teaching?.stage === 'plan';
  const hasMoves = lesson && lesson.to > lesson.from;
  return (
    <div class="lesson-ways">
      <Send class="tool" command={teach(hasMoves ? 'played' : null)}>
        {hasMoves && <Icon name="play" />}
        <b>{say(hasMoves ? 'point-played' : 'point-leave')}</b>
      </Send>
      {lesson && (
        <Send class="tool brass" command={teach(isPlan ? 'trial' : 'plan')}>
          {say(isPlan ? 'trial-begin' : 'better-plan')}
        </Send>
      )}
    </div>
  );
}

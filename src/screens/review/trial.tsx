import { adviceForNextTime, adviceInTrial } from '../../activities/review/lesson-words';
import type { Review } from '../../activities/review/review';
import { remarkInReview } from '../../activities/review/status';
import { standingOfTrial } from '../../activities/review/trial';
import { shownChance } from '../../activities/review/verdicts';
import { SAFE_CHANCE } from '../../coach/chance';
import type { Lesson } from '../../coach/lesson';
import { perform } from '../../contract/input';
import { percentText } from '../../words/figures';
import { say } from '../../words/say';
import { Icon, Send } from '../kit/parts';
import { chanceText, LessonCard, teach } from './lesson';
import { PlayOn } from './tools';
import './trial.css';

interface TrialProps {
  review: Review;
  lesson: Lesson;
}

function Meter({ review, lesson }: TrialProps) {
  const chance = shownChance(review);
  const lastTime = lesson.chances[lesson.to] ?? 0;
  const hasLastTime = lesson.to > lesson.from;
  const percent = (share: number) => `${100 * share}%`;
  return (
    <div class="trial-meter" data-thinking={chance === undefined || undefined}>
      <p>
        <span>{say('balance-chances')}</span> <b>{chance === undefined ? '…' : chanceText(chance)}</b>
      </p>
      <div class="track" aria-hidden="true" style={{ '--safe': percent(SAFE_CHANCE) }}>
        <i style={{ width: percent(chance ?? lesson.chances[lesson.from] ?? 0) }} />
        {hasLastTime && <s style={{ left: percent(lastTime) }} />}
        <Icon name="flag" />
      </div>
      <p class="ends">
        <span>{hasLastTime && say('trial-last-time', { chance: percentText(lastTime) })}</span>{' '}
        <span>{say('trial-safe-at', { chance: percentText(SAFE_CHANCE) })}</span>
      </p>
    </div>
  );
}

export function TrialPart({ review, lesson }: TrialProps) {
  const standing = standingOfTrial(review, lesson);
  const advice = adviceInTrial(review, lesson);
  const refusal = review.hand.refused && remarkInReview(review);
  return (
    <LessonCard
      advice={{ ...advice, detail: refusal || advice.detail }}
      tone={standing === 'lost' ? undefined : 'good'}
    >
      {standing === 'passed' && (
        <span class="trial-seal" aria-hidden="true">
          <Icon name="check" />
        </span>
      )}
      <Meter review={review} lesson={lesson} />
      {lesson.habit && <p class="next-time">{adviceForNextTime(lesson)}</p>}
    </LessonCard>
  );
}

export function TrialWays({ review, lesson }: TrialProps) {
  const standing = standingOfTrial(review, lesson);
  return (
    <div class="lesson-ways">
      <Send class="tool" command={teach('point')}>
        <b>{say('trial-leave')}</b>
      </Send>
      {standing === 'passed' && <PlayOn review={review} />}
      {standing === 'lost' && (
        <Send class="tool brass" command={perform('restart')}>
          {say('trial-restart')}
        </Send>
      )}
    </div>
  );
}

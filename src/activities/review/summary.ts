import { decidedAt, turningOf } from '../../coach/summary';
import { percentText } from '../../words/figures';
import { say, sayCase, sentences } from '../../words/say';
import { praiseIn, stretchValues } from './lesson-words';
import { lessonIn, type Review } from './review';

export const isAnalysed = ({ analysis, lesson }: Review): boolean =>
  !analysis.question && lesson.kind === 'result';

function describeLesson(review: Review): string | undefined {
  const lesson = lessonIn(review);
  if (!lesson) return praiseIn(review)?.detail;
  const { kind, line, chances, from, to, habit } = lesson;
  const slide = {
    ...stretchValues(lesson),
    high: percentText(chances[from] ?? 0),
    low: percentText(chances[to] ?? 0),
  };
  return sentences(
    line > 0 && say('summary-side'),
    kind === 'slide' && say('summary-slide', slide),
    habit && say('summary-habit', { habit: say(`habit-${habit}`) }),
    habit && say(`habit-${habit}-advice`),
  );
}

/** Where the game was decided, and what it has to teach. Nothing is claimed until all is known. */
export function describeGame(review: Review): string {
  const { analysis, mainLine, solverFailure } = review;
  if (!isAnalysed(review)) return say(solverFailure ? 'summary-unknown' : 'summary-working');
  const step = decidedAt(mainLine);
  const isOpen = analysis.won === mainLine.moves.length && analysis.won > 0;
  const turning = turningOf(analysis, mainLine);
  const taught = describeLesson(review);
  return sentences(
    // A solver may never be in danger where a person is.
    !(turning.kind === 'safe' && taught) && sayCase('turning', turning),
    step ? say('summary-decided', { step }) : isOpen && say('summary-open'),
    taught,
  );
}

import type { Analysis, MainLine } from '../../coach/analysis';
import { decidedAt, type Habit, habitOf, turningOf } from '../../coach/summary';
import { listText, numberText } from '../../words/figures';
import { say, sayCase, sentences } from '../../words/say';

const MOST_LISTED = 5;

function describeHabit(habit?: Habit): string | undefined {
  if (!habit || habit.kind === 'direct') return habit && say('habit-direct', habit);
  const { kind, longer, fatal } = habit;
  const listed = longer.slice(0, MOST_LISTED);
  return sentences(
    say(`habit-${kind}`),
    longer.length > 0 &&
      say('habit-longer', { count: listed.length, steps: listText(listed.map(numberText), 'and') }),
    !!fatal && say('habit-fatal', { step: fatal }),
  );
}

/** Where the game was decided, and one habit that it shows. Nothing is claimed until all is known. */
export function describeGame(analysis: Analysis, mainLine: MainLine, hasSolver: boolean): string {
  if (analysis.question) return say(hasSolver ? 'summary-working' : 'summary-unknown');
  const step = decidedAt(mainLine);
  const isOpen = analysis.won === mainLine.moves.length && analysis.won > 0;
  return sentences(
    sayCase('turning', turningOf(analysis, mainLine)),
    step ? say('summary-decided', { step }) : isOpen && say('summary-open'),
    describeHabit(habitOf(analysis, mainLine)),
  );
}

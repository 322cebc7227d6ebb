import { useMemo } from 'preact/hooks';
import { askFor, askForPuzzle, openScreen } from '../../activities/activity';
import { solvedKeys, stepsToDo } from '../../puzzles/course';
import { LESSON_NAMES, type LessonName, POSITIONS_IN_LESSON } from '../../puzzles/puzzle';
import { GUIDE_REQUEST } from '../../tables/request';
import { type PlainMessage, say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Icon, Send } from '../kit/parts';
import { Way } from '../kit/way';
import { RulePage, type RulePageProps } from './rules';

/** Each lesson's picture, and the rules that it teaches. */
const PAGES: Record<LessonName, Omit<RulePageProps, 'texts'> & { rules: readonly PlainMessage[] }> = {
  home: { arrangement: 'fan', cards: 'AH 2H', rules: ['rule-goal-text', 'rule-finish-text'] },
  build: { arrangement: 'pile', cards: '10C 9D', rules: ['rule-moves-text'] },
  cells: { arrangement: 'fan', cards: '7S a', rules: ['rule-cells-text', 'course-cells-text'] },
  runs: { arrangement: 'pile', cards: '8H 7S 6H', rules: ['rule-runs-text'] },
  spaces: { arrangement: 'fan', cards: '1 5D', rules: ['rule-spaces-text', 'course-spaces-text'] },
  room: { arrangement: 'fan', cards: 'a 9C', rules: ['course-room-text'] },
  parent: { arrangement: 'fan', cards: '9C 9S', rules: ['course-parent-text'] },
  'hold-back': { arrangement: 'pile', cards: '4D 3S', rules: ['course-hold-back-text'] },
  'take-back': { arrangement: 'fan', cards: '5C 4H', rules: ['course-take-back-text'] },
  'look-ahead': { arrangement: 'pile', cards: 'AS KD 8C', rules: ['course-look-ahead-text'] },
};

/** The course: FreeCell's rules and strategy, each idea with positions to play. */
export function LearnSheet() {
  const { otherItems, play } = useClub().state;
  const { rules } = play.game;
  const solved = useMemo(() => solvedKeys(otherItems), [otherItems]);
  const lessons = LESSON_NAMES.map((lesson, index) => {
    const toDo = stepsToDo(solved, lesson);
    return {
      lesson,
      number: index + 1,
      toDo,
      command: askForPuzzle({ by: 'lesson', lesson, step: toDo.at(0) ?? 1 }),
    };
  });
  const next = lessons.find(({ toDo }) => toDo.length > 0);
  const actions = (
    <>
      <Send class="action" command={askFor(GUIDE_REQUEST)}>
        {say('rules-guide')}
      </Send>
      {next && (
        <Send class="action main" command={next.command}>
          {say('learn-next', next)}
        </Send>
      )}
    </>
  );
  return (
    <Paper title={say('learn')} actions={actions}>
      {rules.game !== 'freecell' && (
        <Way
          icon="circle-question-mark"
          label={say('rules-of-game', rules)}
          command={openScreen({ name: 'rules' })}
        />
      )}
      {lessons.map(({ lesson, number, toDo, command }) => (
        <section key={lesson} class="lesson">
          <h3>{say('learn-title', { number, title: say(`course-${lesson}`) })}</h3>
          <RulePage {...PAGES[lesson]} texts={PAGES[lesson].rules.map((rule) => say(rule))} />
          <Send class="minor" command={command}>
            <Icon name={toDo.length > 0 ? 'play' : 'check'} />
            {say('learn-play', { number, done: POSITIONS_IN_LESSON - toDo.length, all: POSITIONS_IN_LESSON })}
          </Send>
        </section>
      ))}
    </Paper>
  );
}

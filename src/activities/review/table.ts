import type { Marks, TableView } from '../../contract/table-view';
import { positionAt } from '../../engine/history';
import { isWon } from '../../engine/position';
import { briefTableName, tableName } from '../../words/names';
import { say } from '../../words/say';
import { describeProgress, gradeAndParOfGame } from '../../words/table-facts';
import { explanationOf, orUnknown } from '../coaching/explanation';
import { cardsAndHand } from '../hand/view';
import { lessonIn, type Review, trialIn } from './review';
import { lessonMarks } from './teaching';
import { hintInTrial, standingOfTrial } from './trial';
import { lostCaseInReview, previewVerdict, shownChance, shownVerdict } from './verdicts';

const REPLAY_MS = 650;
const PLAYED_MS = 700;

export function reviewTable(review: Review): TableView {
  const { game, steps, teaching, solverFailure } = review;
  const lesson = lessonIn(review);
  const trial = lesson && trialIn(review) && standingOfTrial(review, lesson);
  const chance = shownChance(review);
  return {
    ...cardsAndHand(positionAt(steps), review.hand),
    isTriumph: trial === 'passed' || isWon(positionAt(steps)),
    marks: lessonMarks(review) ?? marksOnBoard(review),
    outlook: orUnknown(shownVerdict(review), solverFailure),
    solverFailure,
    lamp: 'lit',
    plate: {
      name: tableName(game.table),
      briefName: briefTableName(game.table),
      action: 'number',
      moves: lesson && trial ? steps.cursor - lesson.from : steps.cursor,
      remark: say(trial ? 'trial' : 'review'),
    },
    caption: { standing: 'open', grade: gradeAndParOfGame(game), text: describeProgress(game, steps.cursor) },
    insets: { kind: 'panel', tallest: review.tallest },
    attributes: {
      ...(chance !== undefined && { chance }),
      ...(trial && { trying: trial === 'safe' ? 'open' : trial }),
    },
    beatMs: lesson && teaching?.stage === 'played' ? PLAYED_MS : review.isPlaying ? REPLAY_MS : undefined,
  };
}

function marksOnBoard(review: Review): Marks {
  const { preview } = review;
  const lesson = lessonIn(review);
  const lostCase = lostCaseInReview(review);
  const previewed = preview && previewVerdict(review) === 'winnable' ? preview : undefined;
  return {
    hint: (lesson && hintInTrial(review, lesson)) ?? previewed,
    losingMove: lostCase?.move,
    loss: explanationOf(review.knowledge, lostCase)?.loss,
  };
}

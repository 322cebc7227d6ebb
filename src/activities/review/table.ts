import type { TableView } from '../../contract/table-view';
import { positionAt } from '../../engine/history';
import { isWon } from '../../engine/position';
import { briefTableName, tableName } from '../../words/names';
import { say } from '../../words/say';
import { describeProgress, gradeAndParOfGame } from '../../words/table-facts';
import { explanationOf, orUnknown } from '../coaching/explanation';
import { cardsAndHand } from '../hand/view';
import type { Review } from './review';
import { lostCaseInReview, previewVerdict, shownVerdict } from './verdicts';

const REPLAY_MS = 650;

export function reviewTable(review: Review): TableView {
  const { game, steps, preview, solverFailure } = review;
  const lostCase = lostCaseInReview(review);
  return {
    ...cardsAndHand(positionAt(steps), review.hand),
    isTriumph: isWon(positionAt(steps)),
    marks: {
      hint: preview && previewVerdict(review) === 'winnable' ? preview : undefined,
      losingMove: lostCase?.move,
      loss: explanationOf(review.knowledge, lostCase)?.loss,
    },
    outlook: orUnknown(shownVerdict(review), solverFailure),
    solverFailure,
    lamp: 'lit',
    plate: {
      name: tableName(game.table),
      briefName: briefTableName(game.table),
      action: 'number',
      moves: steps.cursor,
      remark: say('review'),
    },
    caption: { standing: 'open', grade: gradeAndParOfGame(game), text: describeProgress(game, steps.cursor) },
    insets: { kind: 'panel', tallest: review.tallest },
    beatMs: review.isPlaying ? REPLAY_MS : undefined,
  };
}

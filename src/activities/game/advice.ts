// What the coach says in play.

import type { Rewind } from '../../coach/outlook';
import { isOnLadder } from '../../record/attempt';
import type { GuideStep } from '../../tables/guide';
import { listText } from '../../words/figures';
import { moveValues } from '../../words/names';
import { say, sentences } from '../../words/say';
import { explanationOf } from '../coaching/explanation';
import { MOST_HEARD } from '../coaching/hint';
import { explainLoss, spoken } from '../coaching/loss';
import type { Play } from './play';
import { positionOf } from './play';
import { isStuck, lostCaseOf, savingMovesOf } from './rewind';

function describeReason(play: Play): string | undefined {
  const explanation = explanationOf(play.knowledge, lostCaseOf(play));
  return explanation && spoken(explainLoss(positionOf(play), explanation));
}

export const describeLoss = (play: Play): string =>
  sentences(
    say(isStuck(positionOf(play)) ? 'loss-stuck' : 'loss-proved'),
    describeReason(play),
    isOnLadder(play.game)
      ? say('loss-ladder')
      : say(play.game.history.cursor > 0 ? 'loss-go-back' : 'loss-deal-again'),
  );

export function describeRewind(play: Play, rewind: Rewind): string {
  if (rewind.kind !== 'found') return say(`rewind-${rewind.kind}`);
  const position = positionOf(play);
  const saving = savingMovesOf(play)
    .slice(0, MOST_HEARD)
    .map((move) => say('move', moveValues(position, move)));
  return sentences(
    say('rewind-found', moveValues(position, rewind.move)),
    describeReason(play),
    saving.length > 0 && say('rewind-saving-heard', { moves: saving.length, list: listText(saving, 'or') }),
  );
}

export const describeGuideStep = (step: GuideStep): string =>
  sentences(
    step.move && say('lesson-count', step),
    say(`lesson-${step.name}`),
    step.name === 'own-way' && say('lesson-way-back'),
  );

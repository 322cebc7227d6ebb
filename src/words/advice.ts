import { isAtStake } from '../club/attempt';
import { lessonAt } from '../club/guide';
import type { Rewind } from '../coach/outlook';
import { purposeOf } from '../coach/purpose';
import type { Position } from '../engine/position';
import { hintedMove, hintVerdict } from '../play/hint';
import { wantsHint } from '../play/mode';
import { isStuck } from '../play/rewind';
import { positionOf, type State } from '../play/state';
import { moveValues } from './names';
import { say, sayCase, sentences } from './say';

export const describeLoss = (state: State): string =>
  sentences(
    say(isStuck(positionOf(state)) ? 'loss-stuck' : 'loss-proved'),
    say(state.game.history.cursor > 0 ? 'loss-go-back' : 'loss-deal-again'),
  );

export function describeHint(state: State): string {
  const [verdict, move, position] = [hintVerdict(state), hintedMove(state), positionOf(state)];
  if (!verdict) return wantsHint(state) && !state.solverFailure ? say('hint-looking') : '';
  if (!move) return say('hint-unsure');
  if (verdict.kind !== 'winnable') return say('hint-promising', moveValues(position, move));
  const isWatching = state.mode.kind === 'watching';
  return sentences(
    say(isWatching ? 'hint-next' : 'hint', moveValues(position, move)),
    sayCase('purpose', purposeOf(position, verdict.line)),
    isWatching && isAtStake(state.game) && say('hint-at-stake'),
  );
}

export const describeRewind = (position: Position, rewind: Rewind): string =>
  rewind.kind === 'found'
    ? say('rewind-found', moveValues(position, rewind.move))
    : say(`rewind-${rewind.kind}`);

export function describeLesson(position: Position): string {
  const lesson = lessonAt(position);
  if (!lesson) return say('lesson-strayed');
  return sentences(lesson.move && say('lesson-count', lesson), say(`lesson-${lesson.name}`));
}

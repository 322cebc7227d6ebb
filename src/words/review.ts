import { analyse } from '../coach/analysis';
import type { Knowledge } from '../coach/knowledge';
import { positionAt } from '../engine/history';
import type { Review } from '../play/mode';
import { betterMove } from '../play/review';
import { moveValues } from './names';
import { say, sentences } from './say';

/** What the message `review-cost` needs. */
export const costValues = (cost: number) => ({ isFatal: !Number.isFinite(cost), moves: cost });

export function describeReview(knowledge: Knowledge, review: Review): string {
  const { steps } = review;
  const { cursor, turns } = steps;
  const [position, better] = [positionAt(steps), betterMove(knowledge, review)];
  const { toWin, costly } = analyse(knowledge, steps);
  const slip = costly.find(({ step }) => step === cursor);
  const played = (step: number) => ({
    step,
    ...moveValues(positionAt(steps, step - 1), turns[step - 1].moves[0]),
  });
  if (better && slip)
    return sentences(
      say('review-slip', { ...played(cursor + 1), ...costValues(slip.cost) }),
      say('review-better', moveValues(position, better)),
    );
  if (better) return say('review-best', moveValues(position, better));
  const moves = toWin[cursor];
  return sentences(
    cursor > 0 ? say('review-step', { ...played(cursor), steps: turns.length }) : say('review-start'),
    moves !== undefined && (Number.isFinite(moves) ? say('review-to-win', { moves }) : say('review-lost')),
  );
}

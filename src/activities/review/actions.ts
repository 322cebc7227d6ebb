import type { IconName } from '../../contract/icon';
import { movesMade } from '../../engine/history';
import { makeMoves } from '../../formats/notation';
import { sameTable } from '../../tables/request';
import { say } from '../../words/say';
import type { Action, Context, Effect } from '../activity';
import { askFor } from '../activity';
import {
  bookmarksAction,
  closeAction,
  keyActions,
  menuAction,
  newGameAction,
  putBackAction,
  shareAction,
} from '../common-actions';
import type { Review, ReviewCommand } from './review';
import { keyMoveFrom } from './steps';

type ReviewAction = Action<ReviewCommand>;

/** The analysis board draws its own buttons for these. */
export function reviewActions(review: Review, context: Context): ReviewAction[] {
  return [
    putBackAction(review.hand),
    closeAction(say('review-close')),
    ...transport(review),
    { id: 'best', label: say('key-best-move'), keys: ['H'], command: { type: 'preview-best' } },
    shareAction(),
    bookmarksAction(true),
    menuAction(),
    newGameAction(context),
    ...keyActions(),
  ];
}

function transport(review: Review): ReviewAction[] {
  const { steps, isPlaying, branch, tree } = review;
  const isFirst = steps.cursor === 0;
  const isLast = steps.cursor === steps.turns.length;
  const keyMove = (way: 'next' | 'previous', icon: IconName, key: string): ReviewAction => ({
    id: `${way}-key-move`,
    label: say(`review-${way}-key`),
    icon,
    keys: [key],
    isEnabled: !!keyMoveFrom(review, way),
    command: { type: 'key-move', way },
  });
  return [
    {
      id: 'step-back',
      label: say('review-back'),
      icon: 'chevron-left',
      keys: ['ArrowLeft', 'Z', 'Ctrl+Z'],
      isEnabled: !isFirst,
      repeats: true,
      command: { type: 'step', by: -1 },
    },
    {
      id: 'step-forward',
      label: say('review-forward'),
      icon: 'chevron-right',
      keys: ['ArrowRight', 'Y', 'Ctrl+Shift+Z', 'Ctrl+Y'],
      isEnabled: !isLast,
      repeats: true,
      command: { type: 'step', by: 1 },
    },
    {
      id: 'first-step',
      label: say('review-first'),
      icon: 'chevron-first',
      keys: ['Home', 'R'],
      isEnabled: !isFirst,
      command: { type: 'scrub', to: 0 },
    },
    {
      id: 'last-step',
      label: say('review-last'),
      icon: 'chevron-last',
      keys: ['End'],
      isEnabled: !isLast || !!branch,
      command: { type: 'scrub', to: tree.main.length },
    },
    keyMove('previous', 'chevron-left', 'PageUp'),
    keyMove('next', 'chevron-right', 'PageDown'),
    {
      id: 'play',
      label: say(isPlaying ? 'review-pause' : 'review-play'),
      icon: isPlaying ? 'pause' : 'play',
      keys: ['P'],
      command: { type: 'play-or-pause' },
    },
  ];
}

/** A practice game from the step on the table. It writes out every move, so it is made only when it is wanted. */
export const playOnFrom = ({ game, steps }: Review): Effect =>
  askFor({ use: 'practice', table: sameTable(game), moves: makeMoves(steps.start, movesMade(steps)) });

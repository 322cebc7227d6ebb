import type { Lesson } from '../../coach/lesson';
import type { IconName } from '../../contract/icon';
import { movesMade, positionAt } from '../../engine/history';
import { isWon } from '../../engine/position';
import { makeMoves } from '../../formats/notation';
import { sameTable } from '../../tables/request';
import { say } from '../../words/say';
import type { Action, Context, Effect } from '../activity';
import { askFor } from '../activity';
import {
  bookmarksAction,
  closeAction,
  hintAction,
  keyActions,
  menuAction,
  newGameAction,
  putBackAction,
  restartAction,
  shareAction,
  undoAction,
} from '../common-actions';
import { lessonIn, type Review, type ReviewCommand, trialIn } from './review';
import { keyMoveFrom } from './steps';
import { shownVerdict } from './verdicts';

type ReviewAction = Action<ReviewCommand>;

/** The analysis board draws its own buttons for these. */
export function reviewActions(review: Review, context: Context): ReviewAction[] {
  const lesson = lessonIn(review);
  return [
    putBackAction(review.hand),
    ...(lesson && trialIn(review) ? inTrial(review, lesson) : onBoard(review)),
    shareAction(),
    bookmarksAction(true),
    menuAction(),
    newGameAction(context),
    ...keyActions(),
  ];
}

const onBoard = (review: Review): ReviewAction[] => [
  closeAction(say('review-close')),
  ...transport(review),
  { id: 'best', label: say('key-best-move'), keys: ['H'], command: { type: 'preview-best' } },
  {
    id: 'turning-point',
    label: say('point'),
    icon: 'flag',
    keys: ['W'],
    isEnabled: !!lessonIn(review),
    command: { type: 'teach', stage: 'point' },
  },
];

function inTrial(review: Review, lesson: Lesson): ReviewAction[] {
  const isEnabled = review.steps.cursor > lesson.from;
  return [
    { ...closeAction(say('trial-leave')), command: { type: 'teach', stage: 'point' } },
    // The trial's panel has its own buttons for these.
    { ...restartAction(false), isEnabled, button: undefined },
    hintAction(shownVerdict(review) !== 'lost' && !isWon(positionAt(review.steps)), false),
    { ...undoAction(isEnabled, false), button: undefined },
  ];
}

function transport(review: Review): ReviewAction[] {
  const { steps, isPlaying, branch, tree, teaching } = review;
  const isFirst = steps.cursor === 0;
  const isLast = steps.cursor === steps.turns.length;
  const plan = lessonIn(review)?.plan;
  const planned = plan && teaching?.stage === 'plan' && { done: teaching.done, all: plan.turns.length };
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
      isEnabled: planned ? planned.done > 0 : !isFirst,
      repeats: true,
      command: { type: 'step', by: -1 },
    },
    {
      id: 'step-forward',
      label: say('review-forward'),
      icon: 'chevron-right',
      keys: ['ArrowRight', 'Y', 'Ctrl+Shift+Z', 'Ctrl+Y'],
      isEnabled: planned ? planned.done < planned.all : !isLast,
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

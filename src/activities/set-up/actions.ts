import { RANK_LETTERS, SUITS } from '../../engine/card';
import type { History } from '../../engine/history';
import { isCell } from '../../engine/pile';
import { SUIT_LETTERS } from '../../formats/card';
import { say } from '../../words/say';
import { type Action, askFor, openScreen } from '../activity';
import { closeAction, keyActions, menuAction } from '../common-actions';
import { cardBeforeGap, pileBeside } from './entering';
import { requestToPlay, solutionOf, stepsOf } from './judging';
import { type Entering, isAt, type Judging, type SetUp, type SetUpCommand } from './set-up';

type SetUpAction = Action<SetUpCommand>;

/** 10 is typed as 1 and 0, and a later rank replaces an earlier one. */
const OTHER_RANK_KEYS: Partial<Record<string, string>> = { A: '1', T: '0' };

/** A card is typed as its rank and then its suit. The panel tells of these keys in one sentence. */
const typingActions = (): SetUpAction[] => [
  ...[...RANK_LETTERS].map((letter, index) => ({
    id: `rank-${letter}`,
    label: letter,
    help: false as const,
    keys: [letter, OTHER_RANK_KEYS[letter] ?? letter],
    command: { type: 'type-rank', rank: index + 1 } as const,
  })),
  ...SUITS.map((suit) => ({
    id: `suit-${SUIT_LETTERS[suit]}`,
    label: SUIT_LETTERS[suit],
    help: false as const,
    keys: [SUIT_LETTERS[suit]],
    command: { type: 'type-suit', suit } as const,
  })),
];

function enteringActions(setUp: SetUp<Entering>): SetUpAction[] {
  const { cards, stage, typedRank } = setUp;
  const next = pileBeside(cards, stage.gap.pile, 1);
  return [
    {
      id: 'back-one-card',
      label: say('set-up-back'),
      icon: 'delete',
      keys: ['Backspace', 'Ctrl+Z'],
      isEnabled: typedRank !== null || cardBeforeGap(setUp) !== undefined,
      command: { type: 'back-one-card' },
    },
    {
      id: 'next-pile',
      label: say(isCell(next) ? 'set-up-next-cell' : 'set-up-next-column'),
      icon: 'arrow-right',
      keys: ['Enter', 'ArrowRight'],
      command: { type: 'go-to-pile', pile: next },
    },
    {
      id: 'previous-pile',
      label: say('set-up-previous-column'),
      keys: ['ArrowLeft'],
      command: { type: 'go-to-pile', pile: pileBeside(cards, stage.gap.pile, -1) },
    },
    {
      id: 'done',
      label: say('set-up-done'),
      keys: ['Ctrl+Enter'],
      command: { type: 'done' },
    },
    ...typingActions(),
  ];
}

const correctAction = (): SetUpAction => ({
  id: 'correct',
  label: say('set-up-correct'),
  command: { type: 'correct' },
});

/** Escape puts the deck away before it leaves. */
const hideDeckAction = (): SetUpAction => ({
  id: 'hide-deck',
  label: say('bar-back'),
  keys: ['Escape'],
  command: { type: 'show-deck', isShown: false },
});

const undoAnswerActions = ({ source }: SetUp): SetUpAction[] =>
  source?.earlier.length
    ? [
        {
          id: 'undo-answer',
          label: say('set-up-undo-answer'),
          keys: ['Backspace', 'Ctrl+Z'],
          command: { type: 'undo-answer' },
        },
      ]
    : [];

const pictureActions = ({ source }: SetUp): SetUpAction[] =>
  source
    ? [
        {
          id: 'picture',
          label: say('set-up-whole-picture'),
          keys: ['V'],
          command: openScreen({ name: 'screenshot' }),
        },
      ]
    : [];

const verdictActions = (setUp: SetUp<Judging>): SetUpAction[] => [
  { id: 'play', label: say('paste-play'), icon: 'play', keys: ['P'], command: askFor(requestToPlay(setUp)) },
  {
    id: 'solution',
    label: say('set-up-solution'),
    icon: 'footprints',
    keys: ['W'],
    isEnabled: !!solutionOf(setUp),
    command: { type: 'go-to-step', step: 0 },
  },
  correctAction(),
];

const steppingActions = ({ cursor, turns }: History): SetUpAction[] => [
  { ...closeAction(say('set-up-to-verdict')), command: { type: 'go-to-step', step: null } },
  {
    id: 'first-step',
    label: say('review-first'),
    icon: 'chevron-first',
    keys: ['Home'],
    isEnabled: cursor > 0,
    command: { type: 'go-to-step', step: 0 },
  },
  {
    id: 'step-back',
    label: say('review-back'),
    icon: 'chevron-left',
    keys: ['ArrowLeft', 'Z', 'Backspace'],
    isEnabled: cursor > 0,
    command: { type: 'go-to-step', step: cursor - 1 },
  },
  {
    id: 'step-forward',
    label: say('set-up-next-move'),
    icon: 'chevron-right',
    keys: ['ArrowRight', 'Y', 'Enter'],
    isEnabled: cursor < turns.length,
    command: { type: 'go-to-step', step: cursor + 1 },
  },
];

function stageActions(setUp: SetUp): SetUpAction[] {
  const steps = isAt(setUp, 'judging') && stepsOf(setUp);
  if (steps) return steppingActions(steps);
  const close = { ...closeAction(say('set-up-leave')), isInLobby: true };
  if (isAt(setUp, 'entering')) return [close, ...enteringActions(setUp)];
  if (isAt(setUp, 'judging')) return [close, ...verdictActions(setUp), ...undoAnswerActions(setUp)];
  const showsDeck = isAt(setUp, 'checking') && setUp.stage.showsDeck;
  return [
    ...(showsDeck ? [hideDeckAction()] : []),
    close,
    correctAction(),
    ...undoAnswerActions(setUp),
    ...typingActions(),
  ];
}

export const setUpActions = (setUp: SetUp): SetUpAction[] => [
  ...stageActions(setUp),
  ...pictureActions(setUp),
  menuAction(),
  ...keyActions().filter(({ id }) => id !== 'find'),
];

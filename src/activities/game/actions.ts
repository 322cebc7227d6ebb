import { PILE_IDS } from '../../engine/pile';
import { cellsOf, isFinishable, isWon } from '../../engine/position';
import { isAtStake, isOnLadder, isOpen } from '../../record/attempt';
import { guideStepOf } from '../../tables/guide';
import { say } from '../../words/say';
import type { Action, Context } from '../activity';
import { openScreen } from '../activity';
import {
  bookmarksAction,
  hintAction,
  keyActions,
  menuAction,
  newGameAction,
  putBackAction,
  restartAction,
  shareAction,
  undoAndRedo,
} from '../common-actions';
import { couldCarryFewer } from '../hand/handle';
import { hintMarks, hintVerdict, wantsHint } from './hint';
import { isBarred } from './ladder';
import type { GameCommand, Play } from './play';
import { positionOf } from './play';
import { needsWayBack, offersRewind, rewindShown } from './rewind';

type GameAction = Action<GameCommand>;

const BRASS_OFFER = { place: 'offer', look: 'brass' } as const;
const BOXED_OFFER = { place: 'offer', look: 'boxed' } as const;

export function gameActions(play: Play, context: Context): GameAction[] {
  const all = [
    ...toolbar(play, context),
    ...waysOnAndOut(play),
    ...offers(play, context),
    ...aboutThisGame(play),
    ...withoutButtons(play, context),
    ...keyActions(),
  ];
  return isOnLadder(play.game) ? onLadder(play, all, context) : all;
}

/** These only open a screen or change a setting, so their commands do not tell that they lead to help. */
const WAYS_TO_HELP = ['bookmarks', 'lamp'];

/** Undo is left only for a throw that has just been made. At a dead end, all that remains is to give up. */
function onLadder(play: Play, actions: readonly GameAction[], context: Context): GameAction[] {
  const isOff = ({ id, command }: GameAction) =>
    isBarred(play.game, command.type) ||
    WAYS_TO_HELP.includes(id) ||
    (id === 'undo' && play.thrownAt === null);
  const giveUp = { id: 'give-up', label: say('give-up-confirm'), icon: 'flag', button: BRASS_OFFER } as const;
  return [
    ...actions.map((action) => (isOff(action) ? { ...action, isEnabled: false } : action)),
    // Their keys say why they do nothing, by way of a command that the Ladder refuses.
    {
      id: 'barred',
      label: say('status-ladder'),
      help: false,
      keys: actions.filter(isOff).flatMap(({ keys = [] }) => keys),
      command: { type: 'hint' },
    },
    ...(needsWayBack(play) ? [{ ...giveUp, command: newGameAction(context).command }] : []),
  ];
}

function toolbar(play: Play, context: Context): GameAction[] {
  const { history } = play.game;
  const isLive = play.mode !== 'paused';
  const isWayOut = isLive && history.cursor > 0 && needsWayBack(play) && !isOnLadder(play.game);
  return [
    menuAction(),
    newGameAction(context),
    { ...restartAction(isWayOut), isEnabled: isLive },
    hintAction(isLive && !isWon(positionOf(play)), wantsHint(play) && !isWayOut),
    ...undoAndRedo(history, isWayOut, isLive),
  ];
}

/** Each of these ends something, and Escape does the first that applies. */
const waysOnAndOut = (play: Play): GameAction[] => [
  {
    id: 'resume',
    label: say('control-resume'),
    help: false,
    icon: 'play',
    keys: ['P', 'Escape'],
    isEnabled: play.mode === 'paused',
    button: BRASS_OFFER,
    command: { type: 'pause' },
  },
  {
    id: 'stop',
    label: say('control-stop'),
    help: false,
    icon: 'pause',
    keys: ['Escape'],
    isEnabled: play.mode === 'watching',
    button: BOXED_OFFER,
    command: { type: 'put-back' },
  },
  putBackAction(play.hand),
  {
    id: 'dismiss-rewind',
    label: say('close'),
    help: false,
    keys: ['Escape'],
    isEnabled: !!rewindShown(play),
    command: { type: 'dismiss-rewind' },
  },
];

function offers(play: Play, { settings }: Context): GameAction[] {
  const position = positionOf(play);
  const isLive = play.mode !== 'paused';
  const hasCellF = cellsOf(position).includes(PILE_IDS.indexOf('f'));
  return [
    {
      id: 'learn',
      label: say('control-learn'),
      icon: 'graduation-cap',
      isEnabled: !!guideStepOf(play.game)?.name.endsWith('farewell'),
      button: BOXED_OFFER,
      command: openScreen({ name: 'learn' }),
    },
    {
      id: 'finish',
      label: say('control-finish'),
      icon: 'sparkles',
      keys: [hasCellF ? 'Shift+F' : 'F'],
      isEnabled: isLive && isFinishable(position),
      button: BRASS_OFFER,
      command: { type: 'finish' },
    },
    {
      id: 'rewind',
      label: say('control-rewind'),
      help: say('key-rewind'),
      icon: 'rewind',
      keys: ['W'],
      isEnabled: isLive && offersRewind(play, settings),
      button: BRASS_OFFER,
      command: { type: 'rewind' },
    },
    {
      id: 'leave-guide',
      label: say('control-leave-guide'),
      icon: 'x',
      isEnabled: play.game.isGuided,
      button: BOXED_OFFER,
      command: { type: 'leave-guide' },
    },
    {
      id: 'one-card',
      label: say('control-one-card'),
      icon: 'undo-2',
      isEnabled:
        isLive &&
        settings.windowsHabits &&
        couldCarryFewer({ history: play.game.history, hand: play.hand, settings }),
      button: BOXED_OFFER,
      command: { type: 'recount', cards: 1 },
    },
  ];
}

/** What the lobby offers for this game. */
function aboutThisGame(play: Play): GameAction[] {
  const { game } = play;
  const hasMoves = game.turns.length > 0;
  // A plan needs the space that the offer would take.
  const followsHint = hintVerdict(play)?.kind === 'winnable' && !hintMarks(play).showsPlan;
  return [
    {
      id: 'show',
      label: say('control-show'),
      help: say(isAtStake(game) ? 'menu-show-warning' : 'menu-show-note'),
      icon: 'eye',
      isEnabled: !isWon(positionOf(play)),
      button: followsHint ? BOXED_OFFER : undefined,
      isInLobby: true,
      command: { type: 'show-me' },
    },
    {
      id: 'review',
      label: say('review'),
      help: say(isAtStake(game) ? 'review-warning' : 'review-note'),
      icon: 'chart-line',
      isEnabled: hasMoves,
      isInLobby: true,
      command: { type: 'review', game },
    },
    shareAction(),
    bookmarksAction(hasMoves),
    {
      id: 'calendar',
      label: say('calendar'),
      icon: 'calendar',
      isInLobby: game.table.kind === 'evening',
      command: openScreen({ name: 'book', part: 'calendar' }),
    },
    {
      id: 'hand-over',
      label: say('hand-over'),
      icon: 'smartphone',
      isEnabled: isOpen(game),
      command: openScreen({ name: 'hand-over' }),
    },
  ];
}

/** The lamp asks before it is first lit in a game, since it costs the clean win. */
function switchLamp({ game }: Play, { settings }: Context): GameAction['command'] {
  const asks = !settings.showsOutlook && !game.help.includes('outlook');
  return asks
    ? openScreen({ name: 'outlook' })
    : { type: 'set', settings: { showsOutlook: !settings.showsOutlook } };
}

/** These are done by a key, or by a press on the plate or the lamp. */
const withoutButtons = (play: Play, context: Context): GameAction[] => [
  { id: 'grades', label: say('grades'), command: openScreen({ name: 'grades' }) },
  { id: 'pause', label: say('plate-pause'), keys: ['P'], command: { type: 'pause' } },
  {
    id: 'send-safe',
    label: say('key-safe'),
    keys: ['S'],
    isEnabled: play.mode !== 'paused',
    command: { type: 'send-safe' },
  },
  {
    id: 'lamp',
    label: say('key-lamp'),
    keys: ['O'],
    command: switchLamp(play, context),
  },
];

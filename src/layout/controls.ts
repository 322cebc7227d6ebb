import { isWon } from '../engine/position';
import { type Command, newGameAfter, openSheet } from '../play/command';
import { isPaused, reviewOf, type Sitting, sittingOf, wantsHint } from '../play/mode';
import { needsWayBack } from '../play/rewind';
import { isOwedReason, nextPuzzle, playOut, standingOf, takesMoves } from '../play/sitting';
import { isNewcomer, positionOf, type State, shownHistory } from '../play/state';
import type { CoachBox } from './coach-box';
import type { ButtonBox, Frame, ToolName } from './frame';
import type { PileBox } from './layout';
import { type Offer, offerOf } from './offer';
import { offerBox } from './tray';

export interface Control {
  readonly name: ToolName | 'skip' | 'play-out' | 'again' | Offer['name'];
  /** The table that an offer names. */
  readonly deal?: number;
  /** The name of a Lucide icon. */
  readonly icon: string;
  readonly shortcut?: string;
  readonly look: 'plain' | 'boxed' | 'lit' | 'brass';
  readonly enabled: boolean;
  readonly box: ButtonBox;
  readonly command: Command;
}

const inPlaceOfNew = (sitting: Sitting): Partial<Control> =>
  standingOf(sitting) === 'solved'
    ? { name: 'play-out', icon: 'play', shortcut: undefined, command: playOut(sitting) }
    : { name: 'skip', icon: 'skip-forward', command: nextPuzzle(sitting) };

/** The buttons on the screen now, in reading order. */
export function controlsOf(
  state: State,
  frame: Frame,
  piles: readonly PileBox[],
  coachBox?: CoachBox,
): Control[] {
  if (reviewOf(state)) return [];
  const isLive = !isPaused(state);
  const { cursor, turns } = shownHistory(state);
  const sitting = sittingOf(state);
  const canGoBack = cursor > 0 && isLive;
  const isWayOut = (sitting ? isOwedReason(sitting) : needsWayBack(state)) && canGoBack;
  const tool = (
    name: ToolName,
    icon: string,
    rest: Pick<Control, 'command'> & Partial<Control>,
  ): Control => ({
    name,
    icon,
    look: 'plain',
    enabled: true,
    box: frame.tools[name],
    ...rest,
  });
  const offer = offerOf(state);
  const isWordy =
    state.game.isGuided || isNewcomer(state) || state.notice?.type === 'reported' || offer?.name === 'backup';
  return [
    tool('menu', 'menu', { shortcut: 'M', command: openSheet({ name: 'menu' }) }),
    tool('new', 'square-plus', {
      shortcut: 'N',
      command: newGameAfter(state.game),
      ...(sitting && inPlaceOfNew(sitting)),
    }),
    tool('restart', 'rotate-ccw', {
      name: sitting ? 'again' : 'restart',
      shortcut: 'R',
      look: isWayOut ? 'lit' : 'plain',
      enabled: isLive,
      command: { type: 'restart' },
    }),
    tool('hint', 'lightbulb', {
      shortcut: 'H',
      look: wantsHint(state) && !isWayOut ? 'lit' : 'boxed',
      enabled: sitting ? takesMoves(sitting) : isLive && !isWon(positionOf(state)),
      command: { type: 'hint' },
    }),
    tool('undo', 'undo-2', {
      shortcut: 'Z',
      look: isWayOut ? 'lit' : 'boxed',
      enabled: canGoBack,
      command: { type: 'undo' },
    }),
    tool('redo', 'redo-2', {
      shortcut: 'Y',
      look: 'boxed',
      enabled: cursor < turns.length && isLive,
      command: { type: 'redo' },
    }),
    ...(offer ? [{ ...offer, enabled: true, box: coachBox?.offer ?? offerBox(frame, piles, isWordy) }] : []),
  ];
}

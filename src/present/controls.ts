import { orderAfter } from '../club/order';
import { isFinishable, isWon } from '../engine/position';
import type { Command } from '../play/command';
import { positionOf, type State } from '../play/state';
import { needsWayBack } from './advice';
import type { Frame, Seat, ToolName } from './frame';
import type { PileBox } from './layout';
import { offerSeat } from './tray';

export interface Control {
  readonly name: ToolName | 'finish' | 'clear' | 'resume' | 'instead';
  readonly label: string;
  /** The name of a Lucide icon. */
  readonly icon: string;
  readonly shortcut?: string;
  readonly look: 'plain' | 'boxed' | 'lit' | 'brass';
  readonly enabled: boolean;
  readonly seat: Seat;
  readonly command: Command;
}

type Offer = Omit<Control, 'seat' | 'enabled'>;

export const newGameCommand = (state: State): Command => ({
  type: 'order',
  order: orderAfter(state.game.table),
});

/** The buttons on the screen now, in reading order. */
export function controlsOf(state: State, frame: Frame, piles: readonly PileBox[]): Control[] {
  const { cursor, turns } = state.game.history;
  const canGoBack = cursor > 0 && !state.paused;
  const isWayOut = needsWayBack(state) && canGoBack;
  const tool = (
    name: ToolName,
    label: string,
    icon: string,
    rest: Pick<Control, 'command'> & Partial<Control>,
  ): Control => ({
    name,
    label,
    icon,
    look: 'plain',
    enabled: true,
    seat: frame.tools[name],
    ...rest,
  });
  const offer = offerOf(state);
  return [
    tool('menu', 'Menu', 'menu', { command: { type: 'sheet', sheet: { name: 'menu' } } }),
    tool('new', 'New game', 'square-plus', { shortcut: 'N', command: newGameCommand(state) }),
    tool('restart', 'Restart', 'rotate-ccw', {
      shortcut: 'R',
      look: isWayOut ? 'lit' : 'plain',
      enabled: !state.paused,
      command: { type: 'restart' },
    }),
    tool('hint', 'Hint', 'lightbulb', {
      shortcut: 'H',
      look: state.wantsHint && !isWayOut ? 'lit' : 'boxed',
      enabled: !state.paused && !isWon(positionOf(state)),
      command: { type: 'hint' },
    }),
    tool('undo', 'Undo', 'undo-2', {
      shortcut: 'Z',
      look: isWayOut ? 'lit' : 'boxed',
      enabled: canGoBack,
      command: { type: 'undo' },
    }),
    tool('redo', 'Redo', 'redo-2', {
      shortcut: 'Y',
      look: 'boxed',
      enabled: cursor < turns.length && !state.paused,
      command: { type: 'redo' },
    }),
    ...(offer ? [{ ...offer, enabled: true, seat: offerSeat(frame, piles) }] : []),
  ];
}

/** The one button that stands on the felt, while it applies. */
function offerOf(state: State): Offer | undefined {
  if (state.paused) {
    return {
      name: 'resume',
      label: 'Resume',
      icon: 'play',
      shortcut: 'P',
      look: 'brass',
      command: { type: 'pause' },
    };
  }
  if (state.held && state.held.by !== 'drag') {
    return {
      name: 'clear',
      label: 'Clear selection',
      icon: 'x',
      shortcut: 'Escape',
      look: 'boxed',
      command: { type: 'release' },
    };
  }
  const order = state.notice?.type === 'reported' && state.notice.instead;
  if (order) {
    return {
      name: 'instead',
      label: `Play ${order.deal}`,
      icon: 'play',
      look: 'brass',
      command: { type: 'order', order },
    };
  }
  if (isFinishable(positionOf(state))) {
    return {
      name: 'finish',
      label: 'Finish',
      icon: 'sparkles',
      shortcut: 'F',
      look: 'brass',
      command: { type: 'finish' },
    };
  }
  return undefined;
}

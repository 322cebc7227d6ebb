import { lessonAt } from '../club/guide';
import { orderAfter } from '../club/order';
import { isWon } from '../engine/position';
import type { Command } from '../play/command';
import { positionOf, type State } from '../play/state';
import { needsWayBack } from '../words/advice';
import type { Frame, Seat, ToolName } from './frame';
import type { PileBox } from './layout';
import { type Offer, offerOf } from './offer';
import { offerSeat } from './tray';

export interface Control {
  readonly name: ToolName | Offer['name'];
  readonly label: string;
  /** The name of a Lucide icon. */
  readonly icon: string;
  readonly shortcut?: string;
  readonly look: 'plain' | 'boxed' | 'lit' | 'brass';
  readonly enabled: boolean;
  /** It stands on the felt, and only while it applies. */
  readonly isOffer?: boolean;
  readonly seat: Seat;
  readonly command: Command;
}

export const newGameCommand = (state: State): Command => ({
  type: 'order',
  order: orderAfter(state.game.table),
});

/** The buttons on the screen now, in reading order. */
export function controlsOf(state: State, frame: Frame, piles: readonly PileBox[]): Control[] {
  if (state.review) return [];
  const { cursor, turns } = state.game.history;
  const canGoBack = cursor > 0 && !state.paused;
  const isWayOut = needsWayBack(state) && canGoBack;
  const hasStrayed = state.game.isGuided && !lessonAt(positionOf(state));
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
      look: isWayOut || hasStrayed ? 'lit' : 'boxed',
      enabled: canGoBack,
      command: { type: 'undo' },
    }),
    tool('redo', 'Redo', 'redo-2', {
      shortcut: 'Y',
      look: 'boxed',
      enabled: cursor < turns.length && !state.paused,
      command: { type: 'redo' },
    }),
    ...(offer
      ? [{ ...offer, enabled: true, isOffer: true, seat: offerSeat(frame, piles, !!state.game.isGuided) }]
      : []),
  ];
}

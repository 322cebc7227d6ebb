// Actions that mean the same in every activity.

import type { Hand } from '../contract/hand';
import type { History } from '../engine/history';
import { newTable } from '../tables/request';
import { say } from '../words/say';
import type { Action, Context } from './activity';
import { askFor, openScreen } from './activity';

/** Escape lets go before it does anything else, so this comes first in an activity's list. */
export const putBackAction = ({ held, search }: Hand): Action => ({
  id: 'clear-selection',
  label: say('control-clear'),
  help: say('key-put-back'),
  icon: 'x',
  keys: ['Escape'],
  isEnabled: !!held || !!search,
  // On the felt it would stand in a lane, where a click puts the card down.
  button: held && held.by !== 'drag' ? { place: 'lamp', look: 'boxed' } : undefined,
  command: { type: 'put-back' },
});

/** The way out of an overlay. It must follow `putBackAction`, which has the same key. */
export const closeAction = (label: string): Action => ({
  id: 'close',
  label,
  icon: 'arrow-left',
  keys: ['Escape'],
  command: { type: 'close-activity' },
});

export const menuAction = (): Action => ({
  id: 'menu',
  label: say('control-menu'),
  icon: 'menu',
  keys: ['M'],
  button: { place: 'menu', look: 'plain' },
  command: openScreen({ name: 'lobby' }),
});

export const newGameAction = ({ nextTable }: Context): Action => ({
  id: 'new-game',
  label: say('control-new'),
  icon: 'square-plus',
  keys: ['N', 'F2'],
  button: { place: 'new', look: 'plain' },
  command: askFor(newTable(nextTable)),
});

export const shareAction = (): Action => ({
  id: 'share',
  label: say('share'),
  icon: 'share-2',
  isInLobby: true,
  command: openScreen({ name: 'share' }),
});

export const bookmarksAction = (hasMoves: boolean): Action => ({
  id: 'bookmarks',
  label: say('bookmarks'),
  icon: 'bookmark',
  keys: ['X'],
  isInLobby: hasMoves,
  command: openScreen({ name: 'bookmarks' }),
});

/** These have keys, and no button at the table. */
export const keyActions = (): Action[] => [
  {
    id: 'find',
    label: say('key-find'),
    keys: ['L'],
    command: { type: 'find', search: { kind: 'rank', rank: null } },
  },
  { id: 'number', label: say('number'), keys: ['F3'], command: openScreen({ name: 'number' }) },
  {
    id: 'book',
    label: say('menu-book'),
    keys: ['F4'],
    command: openScreen({ name: 'book', part: 'record' }),
  },
  { id: 'keys', label: say('key-help'), keys: ['?'], command: openScreen({ name: 'keys' }) },
];

export const hintAction = (isEnabled: boolean, isLit: boolean): Action<{ readonly type: 'hint' }> => ({
  id: 'hint',
  label: say('control-hint'),
  help: say('key-hint'),
  icon: 'lightbulb',
  keys: ['H'],
  isEnabled,
  button: { place: 'hint', look: isLit ? 'lit' : 'boxed' },
  command: { type: 'hint' },
});

type Stepping = { readonly type: 'undo' | 'redo' };

/** With `isWayOut`, Restart and Undo are lit as the ways out of a lost position. */
export const restartAction = (isWayOut: boolean): Action<{ readonly type: 'restart' }> => ({
  id: 'restart',
  label: say('control-restart'),
  icon: 'rotate-ccw',
  keys: ['R'],
  button: { place: 'restart', look: isWayOut ? 'lit' : 'plain' },
  command: { type: 'restart' },
});

export const undoAction = (isEnabled: boolean, isWayOut: boolean): Action<{ readonly type: 'undo' }> => ({
  id: 'undo',
  label: say('control-undo'),
  icon: 'undo-2',
  keys: ['Z', 'Ctrl+Z'],
  isEnabled,
  repeats: true,
  button: { place: 'undo', look: isWayOut ? 'lit' : 'boxed' },
  command: { type: 'undo' },
});

export const undoAndRedo = (
  { cursor, turns }: History,
  isWayOut: boolean,
  isLive = true,
): Action<Stepping>[] => [
  undoAction(isLive && cursor > 0, isWayOut),
  {
    id: 'redo',
    label: say('control-redo'),
    icon: 'redo-2',
    keys: ['Y', 'Ctrl+Shift+Z', 'Ctrl+Y'],
    isEnabled: isLive && cursor < turns.length,
    repeats: true,
    button: { place: 'redo', look: 'boxed' },
    command: { type: 'redo' },
  },
];

import type { ActionView } from '../contract/action';
import { isEnabled } from '../contract/action';
import type { Description } from '../contract/description';
import type { Input } from '../contract/input';
import { perform } from '../contract/input';
import type { Screen } from '../contract/screen';
import type { TableView } from '../contract/table-view';
import type { Card } from '../engine/card';
import type { Pile } from '../engine/pile';
import { typedInput } from './typing';

export interface Keystroke {
  readonly key: string;
  readonly shift: boolean;
  /** Ctrl, or Command on a Mac. */
  readonly control: boolean;
  /** Where on the cards the focus is. It then has the arrows. */
  readonly focus?: { readonly pile: Pile; readonly card?: Card };
}

type Table = Pick<Description, 'table' | 'actions' | 'settings'>;

/**
 * The Latin letter or the digit that a key stands for. Where the layout prints neither, as Cyrillic and Greek
 * do for letters and AZERTY for digits, its place on the keyboard tells.
 */
export function plainKey({ key, code, shiftKey }: { key: string; code: string; shiftKey: boolean }): string {
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  if (letter && /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key)) return letter.toLowerCase();
  return digit && !shiftKey ? digit : key.normalize('NFKC');
}

/** What a key means anywhere on the table, given the one before it. The arrows and Enter belong to the focused card. */
export function inputForKey(at: Table, stroke: Keystroke, previous = ''): Input | undefined {
  const { key, shift, control, focus } = stroke;
  if (key === 'Enter' && shift && !control) return tapByKey(at.table, focus);
  const isTyped = key.length === 1 && !control && at.settings.letterKeys && !at.table.ignoresNotation;
  const typed = isTyped ? typedInput(at.table, key.toLowerCase(), shift, previous) : undefined;
  if (typed) return typed;
  const action = actionForKey(at, stroke);
  return action && perform(action.id);
}

/** The actions that have this key, enabled or not. */
function actionsWithKey(
  { actions, settings }: Table,
  { key, shift, control, focus }: Keystroke,
): ActionView[] {
  const isLetter = key.length === 1;
  if ((isLetter && !control && !settings.letterKeys) || (focus && key.startsWith('Arrow'))) return [];
  const plain = isLetter ? key.toUpperCase() : key;
  const exact = `${control ? 'Ctrl+' : ''}${shift ? 'Shift+' : ''}${plain}`;
  // Without Ctrl, a stray Shift changes nothing.
  const names = control ? [exact] : [exact, plain];
  return names.flatMap((name) => actions.filter(({ keys }) => keys?.includes(name)));
}

export const actionForKey = (at: Table, stroke: Keystroke): ActionView | undefined =>
  actionsWithKey(at, stroke).find(isEnabled);

export const claimsKey = (at: Table, stroke: Keystroke): boolean => actionsWithKey(at, stroke).length > 0;

/** The table's keys that lead away from it, where a screen answers to them too. */
const KEYS_OVER: Partial<Record<Screen['name'], RegExp>> = {
  victory: /^(F[234]|[mn])$/i,
  lobby: /^F[234]$/,
  book: /^F[23]$/,
};

export function inputOverScreen(
  at: Table & Pick<Description, 'screen'>,
  stroke: Keystroke,
): Input | undefined {
  const isHeard = at.screen && KEYS_OVER[at.screen]?.test(stroke.key);
  const action = isHeard ? actionForKey(at, stroke) : undefined;
  return action && perform(action.id);
}

function tapByKey({ marks: { hint }, hand }: TableView, focus: Keystroke['focus']): Input | undefined {
  if (hint && !hand.held) return { type: 'tap', pile: hint.from, card: hint.card };
  return focus && { type: 'tap', ...focus };
}

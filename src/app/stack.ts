// What is open over the player's game: screens, and at most one activity. The browser's history mirrors it.

import type { Overlay } from '../activities/all';
import type { Screen } from '../contract/screen';
import { isQuestion } from '../contract/screen';

/** A screen's tab, search and scroll, by name. It holds only JSON, since it lasts through a reload. */
export type ScreenMemory = Readonly<Record<string, unknown>>;

export interface ScreenEntry {
  readonly kind: 'screen';
  readonly screen: Screen;
  readonly memory: ScreenMemory;
}

export type Entry = ScreenEntry | Overlay;

export interface Stack {
  readonly stack: readonly Entry[];
  readonly ahead: readonly Entry[];
}

export const NO_STACK: Stack = { stack: [], ahead: [] };

const isOverlay = (entry: Entry): entry is Overlay => entry.kind !== 'screen';
const asksSomething = (entry: Entry): boolean => entry.kind === 'screen' && isQuestion(entry.screen);

export const overlayOf = ({ stack }: Stack): Overlay | undefined => stack.find(isOverlay);

/** The screen that the player sees, unless the table is in view. */
export function screenEntryOf({ stack }: Stack): ScreenEntry | undefined {
  const top = stack.at(-1);
  return top?.kind === 'screen' ? top : undefined;
}

export const screenOf = (from: Stack): Screen | undefined => screenEntryOf(from)?.screen;

/** How many entries lie at or beneath the table. The rest are screens over it. */
const tableDepth = ({ stack }: Stack): number => stack.findIndex(isOverlay) + 1;

const only = (stack: readonly Entry[]): Stack => ({ stack, ahead: NO_STACK.ahead });

/** A screen that is open already is gone back to, so that no round of screens can pile up. */
export function withScreen(from: Stack, screen: Screen): Stack {
  const { stack } = from;
  const depth = tableDepth(from);
  for (const [index, entry] of stack.entries())
    if (index >= depth && entry.kind === 'screen' && entry.screen.name === screen.name)
      return only([...stack.slice(0, index), { ...entry, screen }]);
  return only([...stack, { kind: 'screen', screen, memory: {} }]);
}

/** It takes the place of the last activity. Beneath it lie the screens that led to it, or else to that one. */
export function withOverlay(from: Stack, overlay: Overlay): Stack {
  const depth = tableDepth(from);
  const above = from.stack.slice(depth);
  const beneath = above.length > 0 ? above : from.stack.slice(0, Math.max(depth - 1, 0));
  return only([...beneath.filter((entry) => !asksSomething(entry)), overlay]);
}

/** The same stack, with a new state for its activity. */
export const withOverlayState = ({ stack, ahead }: Stack, overlay: Overlay): Stack => ({
  stack: stack.map((entry) => (isOverlay(entry) ? overlay : entry)),
  ahead,
});

export function withMemory({ stack, ahead }: Stack, values: ScreenMemory): Stack {
  const entry = screenEntryOf({ stack, ahead });
  if (!entry) return { stack, ahead };
  return { stack: [...stack.slice(0, -1), { ...entry, memory: { ...entry.memory, ...values } }], ahead };
}

/** Closes all but the lowest `depth` entries, and keeps them for Forward. */
export function backTo({ stack, ahead }: Stack, depth: number): Stack {
  return { stack: stack.slice(0, depth), ahead: untilQuestion([...stack.slice(depth), ...ahead]) };
}

export const back = (from: Stack): Stack => backTo(from, Math.max(from.stack.length - 1, 0));

export const forward = ({ stack, ahead }: Stack): Stack => ({
  stack: [...stack, ...ahead.slice(0, 1)],
  ahead: ahead.slice(1),
});

export function withoutScreens(from: Stack): Stack {
  const depth = tableDepth(from);
  return only(depth === from.stack.length ? from.stack : from.stack.slice(0, depth));
}

export const withoutOverlay = (from: Stack): Stack =>
  backTo(from, overlayOf(from) ? tableDepth(from) - 1 : from.stack.length);

export const withoutScreensNamed = ({ stack }: Stack, names: readonly Screen['name'][]): Stack =>
  only(stack.filter((entry) => entry.kind !== 'screen' || !names.includes(entry.screen.name)));

/** The entries that may be opened again. */
export function untilQuestion(entries: readonly Entry[]): readonly Entry[] {
  const first = entries.findIndex(asksSomething);
  return first < 0 ? entries : entries.slice(0, first);
}

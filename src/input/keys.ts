import type { Card } from '../engine/card';
import { FIRST_HOME, isColumn, isHome, PILE_IDS, type Pile } from '../engine/pile';
import { pilesOf, runLength } from '../engine/position';
import { parseRank } from '../formats/card';
import { type Command, newGameAfter, openSheet } from '../play/command';
import { hintedMove } from '../play/hint';
import { heldOf, isPaused, reviewOf, searchOf, sittingOf } from '../play/mode';
import { offersRewind } from '../play/rewind';
import { isOwedReason, nextPuzzle } from '../play/sitting';
import { positionOf, type State } from '../play/state';

export interface Keystroke {
  readonly key: string;
  readonly shift: boolean;
  /** Ctrl, or Command on a Mac. */
  readonly control: boolean;
  /** Where on the cards the focus is. It then has the arrows. */
  readonly focus?: { readonly pile: Pile; readonly card?: Card };
}

/**
 * The Latin letter or the digit that a key stands for. Where the layout prints neither, as Cyrillic and Greek
 * do for letters and AZERTY for digits, its place on the keyboard tells.
 */
export function plainKey({ key, code, shiftKey }: { key: string; code: string; shiftKey: boolean }): string {
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  if (letter && /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key)) return letter.toLowerCase();
  return digit && !shiftKey ? digit : key.normalize('NFKC');
}

const REVIEW_KEYS: Partial<Record<string, Command>> = {
  ArrowLeft: { type: 'undo' },
  ArrowRight: { type: 'redo' },
  PageUp: { type: 'key-move', way: 'previous' },
  PageDown: { type: 'key-move', way: 'next' },
  Home: { type: 'scrub', to: 0 },
  End: { type: 'scrub', to: Number.MAX_SAFE_INTEGER },
};

/** The destination after a source that was refused must not start something else. */
export function isRestOfMove(state: State, previous: string, key: string): boolean {
  const wasRefused = state.notice?.type === 'refused' && state.notice.card === undefined;
  const isPile = (each: string) =>
    each.toLowerCase() === 'h' || pileNamed(state, each.toLowerCase()) !== undefined;
  return wasRefused && [previous, key].every(isPile);
}

/** What a key means anywhere on the table, given the one before it. The arrows and Enter belong to the focused card. */
export function commandForKey(
  state: State,
  { key, shift, control, focus }: Keystroke,
  previous = '',
): Command | undefined {
  const letter = key.toLowerCase();
  if (key === 'Escape')
    return {
      type:
        reviewOf(state) && !heldOf(state) && !searchOf(state)
          ? 'close-review'
          : isPaused(state)
            ? 'pause'
            : 'put-back',
    };
  if (reviewOf(state) && REVIEW_KEYS[key] && !(focus && key.startsWith('Arrow'))) return REVIEW_KEYS[key];
  if (control) {
    if (letter === 'z') return { type: shift ? 'redo' : 'undo' };
    return letter === 'y' ? { type: 'redo' } : undefined;
  }
  if (key === 'Enter' && shift) return tapByKey(state, focus);
  const sitting = sittingOf(state);
  const next = sitting ? nextPuzzle(sitting) : newGameAfter(state.game);
  if (key === 'F2') return next;
  if (key === 'F3') return openSheet({ name: 'number' });
  if (key === 'F4') return openSheet({ name: 'book', part: 'record' });
  if (!state.settings.letterKeys || key.length !== 1) return undefined;
  if (previous.toLowerCase() === 'v' && /[1-9a-d]/.test(letter))
    return { type: 'recount', cards: Number.parseInt(letter, 16) };
  const search = searchOf(state);
  const rank =
    search?.kind === 'rank' && search.rank === null
      ? parseRank({ 0: 't', 1: 'a' }[letter] ?? letter)
      : undefined;
  if (rank) return { type: 'find', search: { kind: 'rank', rank } };
  const pile = pileOfKey(state, letter, shift);
  if (pile !== undefined) return typePile(state, pile);
  const commands: Partial<Record<string, Command>> = {
    z: { type: 'undo' },
    y: { type: 'redo' },
    f: { type: 'finish' },
    s: { type: 'send-safe' },
    l: { type: 'find', search: { kind: 'rank', rank: null } },
    n: next,
    h: { type: 'hint' },
    r: { type: 'restart' },
    w:
      sitting && isOwedReason(sitting)
        ? { type: 'solution' }
        : offersRewind(state)
          ? { type: 'rewind' }
          : undefined,
    o: sitting ? undefined : { type: 'set', settings: { showsOutlook: !state.settings.showsOutlook } },
    m: openSheet({ name: 'menu' }),
    p: { type: 'pause' },
    x: sitting ? undefined : openSheet({ name: 'bookmarks' }),
    '?': openSheet({ name: 'keys' }),
  };
  return commands[letter];
}

/** The victory scene answers to the table's keys that lead away from it. */
export function commandAtWin(state: State, stroke: Keystroke): Command | undefined {
  const leadsAway = state.sheet?.name === 'win' && /^(F[234]|[mn])$/i.test(stroke.key);
  return leadsAway ? commandForKey(state, stroke) : undefined;
}

function tapByKey(state: State, focus: Keystroke['focus']): Command | undefined {
  const hint = hintedMove(state);
  if (hint && !heldOf(state)) return { type: 'tap', pile: hint.from, card: hint.card };
  return focus && { type: 'tap', ...focus };
}

function pileOfKey(state: State, letter: string, shift: boolean): Pile | undefined {
  if (heldOf(state) && letter === 'h') return FIRST_HOME;
  const home = shift && !heldOf(state) ? pileNamed(state, `h${letter}`) : undefined;
  // Where F is a cell, Shift gives it back to Finish.
  return home ?? (shift && letter === 'f' ? undefined : pileNamed(state, letter));
}

/** Column 10 is typed as 0. The first four cells always answer, if only to say that the table lacks one. */
function pileNamed(state: State, name: string): Pile | undefined {
  const pile = PILE_IDS.indexOf(name === '0' ? '10' : name);
  return /^[a-d]$/.test(name) || pilesOf(positionOf(state)).includes(pile) ? pile : undefined;
}

function typePile(state: State, pile: Pile): Command {
  const held = heldOf(state);
  if (held) return { type: 'drop', card: held.card, to: pile };
  const cards = positionOf(state).piles[pile];
  const card = cards.at(isColumn(pile) ? -runLength(positionOf(state), pile) : -1);
  if (card === undefined || isHome(pile)) return { type: 'select', pile, card };
  return { type: 'lift', card, by: 'notation' };
}

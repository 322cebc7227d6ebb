import { FIRST_HOME, isColumn, isHome, PILE_IDS, type Pile } from '../engine/pile';
import { runLength } from '../engine/position';
import { type Command, newGameAfter } from '../play/command';
import { heldOf, isPaused, reviewOf } from '../play/mode';
import { offersRewind } from '../play/rewind';
import { positionOf, type State } from '../play/state';

export interface Keystroke {
  readonly key: string;
  readonly shift: boolean;
  /** Ctrl, or Command on a Mac. */
  readonly control: boolean;
}

const REVIEW_KEYS: Partial<Record<string, Command>> = {
  ArrowLeft: { type: 'undo' },
  ArrowRight: { type: 'redo' },
  Home: { type: 'scrub', to: 0 },
  End: { type: 'scrub', to: Number.MAX_SAFE_INTEGER },
};

const PILE_KEY = /^[1-8a-dh]$/i;

/** The count after a `v`, and the destination after an empty source, must not start something else. */
export function isRestOfMove({ notice }: State, previous: string, key: string): boolean {
  const wasEmpty = notice?.type === 'refused' && notice.refusal.kind === 'empty' && PILE_KEY.test(previous);
  return PILE_KEY.test(key) && (wasEmpty || previous.toLowerCase() === 'v');
}

/** What a key means anywhere on the table. The arrows and Enter belong to the focused card. */
export function commandForKey(state: State, { key, shift, control }: Keystroke): Command | undefined {
  const letter = key.toLowerCase();
  if (key === 'Escape')
    return { type: reviewOf(state) ? 'close-review' : isPaused(state) ? 'pause' : 'release' };
  if (reviewOf(state) && REVIEW_KEYS[key]) return REVIEW_KEYS[key];
  if (control) {
    if (letter === 'z') return { type: shift ? 'redo' : 'undo' };
    return letter === 'y' ? { type: 'redo' } : undefined;
  }
  if (!state.settings.letterKeys || key.length !== 1) return undefined;
  const pile = pileOfKey(state, letter, shift);
  if (pile !== undefined) return typePile(state, pile);
  const commands: Partial<Record<string, Command>> = {
    z: { type: 'undo' },
    y: { type: 'redo' },
    f: { type: 'finish' },
    n: newGameAfter(state.game),
    h: { type: 'hint' },
    r: { type: 'restart' },
    w: offersRewind(state) ? { type: 'rewind' } : undefined,
    o: { type: 'set', settings: { showsOutlook: !state.settings.showsOutlook } },
    m: { type: 'sheet', sheet: { name: 'menu' } },
    p: { type: 'pause' },
    '?': { type: 'sheet', sheet: { name: 'keys' } },
  };
  return commands[letter];
}

function pileOfKey(state: State, letter: string, shift: boolean): Pile | undefined {
  if (heldOf(state) && letter === 'h') return FIRST_HOME;
  const names = shift && !heldOf(state) ? [`h${letter}`, letter] : [letter];
  return names.map((name) => PILE_IDS.indexOf(name)).find((pile) => pile >= 0);
}

function typePile(state: State, pile: Pile): Command {
  const held = heldOf(state);
  if (held) return { type: 'drop', card: held.card, to: pile };
  const cards = positionOf(state).piles[pile];
  const card = cards.at(isColumn(pile) ? -runLength(cards) : -1);
  if (card === undefined || isHome(pile)) return { type: 'select', pile, card };
  return { type: 'lift', card, by: 'notation' };
}

// What the coach tells of some cards is help for every open game with those cards, whichever copy was asked about.

import { positionAt } from '../engine/history';
import { CELLS, COLUMNS, type Pile } from '../engine/pile';
import { isDecided, type Position } from '../engine/position';
import { type Help, helpForRetry, isOnLadder, withHelp } from '../record/attempt';
import type { Game } from '../record/game';
import type { State } from './state';
import { withGame } from './state';

const COACH_HELPS: readonly Help[] = ['hint', 'outlook'];

/** Equal where help in one position is help in the other: the order of the piles and the number of cells do not matter. */
function cardsKey({ piles, rules }: Position): string {
  const spell = (pile: Pile) => String.fromCharCode(...piles[pile].map((card) => card + 48));
  const inAnyOrder = (places: readonly Pile[]) => places.map(spell).filter(Boolean).sort().join(' ');
  return [inAnyOrder(COLUMNS), inAnyOrder(CELLS), Number(rules.buildsBySuit)].join();
}

/** Where the game began, and everywhere that it has been. */
const keysOf = ({ history: { start, turns } }: Game): string[] =>
  [start, ...turns.map(({ after }) => after)].map(cardsKey);

const sharesCards = (game: Game, asked: Position): boolean => keysOf(game).includes(cardsKey(asked));

export function withHelpOnCards(state: State, asked: Position, help: Help): State {
  const helped = (game: Game) => (sharesCards(game, asked) ? withHelp(game, help) : game);
  return { ...withGame(state, helped(state.play.game)), aside: state.aside.map(helped) };
}

export function withHelpToCome(state: State, position: Position, help: Help): State {
  const key = cardsKey(position);
  const isNew = help === 'hint' && !state.hintedPositions.includes(key);
  return isNew ? { ...state, hintedPositions: [...state.hintedPositions, key] } : state;
}

export const withEarlierHelp = ({ hintedPositions }: State, game: Game): Game =>
  hintedPositions.includes(cardsKey(game.history.start)) ? withHelp(game, 'hint') : game;

/** A solution may have been seen from some way into a deal. Once it is decided, many deals look alike. */
function withHelpReached(state: State): State {
  if (state.hintedPositions.length === 0) return state;
  const { game } = state.play;
  const position = positionAt(game.history);
  const isHinted = state.hintedPositions.includes(cardsKey(position)) && !isDecided(position);
  return isHinted ? withGame(state, withHelp(game, 'hint')) : state;
}

/** A move in another game with a rung's cards is a try that the Ladder does not allow. */
function withRungTried(state: State, copy: Game): State {
  const tried = (game: Game) =>
    isOnLadder(game) && sharesCards(game, copy.history.start) ? withHelp(game, 'restart') : game;
  return state.aside.some(isOnLadder) ? { ...state, aside: state.aside.map(tried) } : state;
}

/** The table has been played to a result by hand, so the next attempt starts afresh. */
function withHelpPaidFor(state: State, game: Game): State {
  if (game.isPractice || helpForRetry(game).length > 0 || state.hintedPositions.length === 0) return state;
  const paid = keysOf(game);
  return { ...state, hintedPositions: state.hintedPositions.filter((key) => !paid.includes(key)) };
}

/** Passes on the help that the game on the table has just had. */
export function withHelpPassedOn(before: State, state: State): State {
  const { game } = state.play;
  const earlier = before.play.game.id === game.id ? before.play.game : game;
  const isNew = (help: Help) => game.help.includes(help) && !earlier.help.includes(help);
  const { start } = game.history;
  const passedOn = COACH_HELPS.filter(isNew).reduce(
    (next, help) => withHelpOnCards(next, start, help),
    state,
  );
  // A table that is left before the first move gets no result, and may be dealt again.
  const noted = isNew('hint') && game.startedAt === null ? withHelpToCome(passedOn, start, 'hint') : passedOn;
  const helped = game.result && !earlier.result ? withHelpPaidFor(noted, game) : noted;
  return game.turns.length > earlier.turns.length ? withHelpReached(withRungTried(helped, game)) : helped;
}

// What the coach tells of some cards is help for every open game with those cards, whichever copy was asked about.

import { type Position, positionKey } from '../engine/position';
import { type Help, helpForRetry, isOnLadder, withHelp } from '../record/attempt';
import type { Game } from '../record/game';
import type { State } from './state';
import { withGame } from './state';

const COACH_HELPS: readonly Help[] = ['hint', 'outlook'];

/** The game began in this position, or has been there. */
function sharesCards(game: Game, asked: Position): boolean {
  const { start, turns } = game.history;
  const key = positionKey(asked);
  return positionKey(start) === key || turns.some(({ after }) => positionKey(after) === key);
}

export function withHelpOnCards(state: State, asked: Position, help: Help): State {
  const helped = (game: Game) => (sharesCards(game, asked) ? withHelp(game, help) : game);
  return { ...withGame(state, helped(state.play.game)), aside: state.aside.map(helped) };
}

export function withHelpToCome(state: State, position: Position, help: Help): State {
  const key = positionKey(position);
  const isNew = help === 'hint' && !state.hintedPositions.includes(key);
  return isNew ? { ...state, hintedPositions: [...state.hintedPositions, key] } : state;
}

export const withEarlierHelp = ({ hintedPositions }: State, game: Game): Game =>
  hintedPositions.includes(positionKey(game.history.start)) ? withHelp(game, 'hint') : game;

/** A move in another game with a rung's cards is a try that the Ladder does not allow. */
function withRungTried(state: State, copy: Game): State {
  const tried = (game: Game) =>
    isOnLadder(game) && sharesCards(game, copy.history.start) ? withHelp(game, 'restart') : game;
  return state.aside.some(isOnLadder) ? { ...state, aside: state.aside.map(tried) } : state;
}

/** The table has been played to a result by hand, so the next attempt starts afresh. */
function withHelpPaidFor(state: State, game: Game): State {
  const key = positionKey(game.history.start);
  const isPaid = !game.isPractice && helpForRetry(game).length === 0 && state.hintedPositions.includes(key);
  return isPaid ? { ...state, hintedPositions: state.hintedPositions.filter((each) => each !== key) } : state;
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
  return game.turns.length > earlier.turns.length ? withRungTried(helped, game) : helped;
}

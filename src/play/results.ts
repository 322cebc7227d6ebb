import type { Game, Help, Result } from '../club/game';
import { movesMade, positionAt } from '../engine/history';
import { cardsLeft, isDecided } from '../engine/position';
import type { Moment } from './command';
import type { GameEvent } from './event';
import { type State, withGame } from './state';

const HELP_OF: Partial<Record<GameEvent['type'], Help>> = {
  undone: 'undo',
  restarted: 'restart',
  hinted: 'hint',
};

function resultOf(game: Game, outcome: Result['outcome'], { date }: Moment): Result {
  const isWin = outcome === 'won';
  const moves = movesMade(game.history).length + (isWin ? cardsLeft(positionAt(game.history)) : 0);
  return {
    outcome,
    at: date,
    time: Math.floor(game.elapsed),
    moves,
    isClean: isWin && game.help.length === 0,
  };
}

/** The first move starts an attempt, and it is won as soon as Finish is offered. */
export function keepScore(state: State, events: readonly GameEvent[], moment: Moment): State {
  let { game } = state;
  if (game.result) return state;
  for (const { type } of events) {
    const help = HELP_OF[type];
    if (help && !game.help.includes(help)) game = { ...game, help: [...game.help, help] };
    if (type === 'moved' || type === 'finished') game = { ...game, startedAt: game.startedAt ?? moment.date };
  }
  if (game.startedAt !== null && isDecided(positionAt(game.history)))
    game = { ...game, result: resultOf(game, 'won', moment) };
  return game === state.game ? state : withGame(state, game);
}

/** A game that is left for good. Started and not won, it is lost. */
export const closed = (game: Game, moment: Moment): Game =>
  game.startedAt === null || game.result ? game : { ...game, result: resultOf(game, 'lost', moment) };

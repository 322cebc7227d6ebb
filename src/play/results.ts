import { type Game, type Help, helped, type Result } from '../club/game';
import { movesMade, positionAt } from '../engine/history';
import { cardsLeft, isDecided } from '../engine/position';
import type { Moment } from './command';
import type { GameEvent } from './event';
import { type State, withGame } from './state';

const HELP_OF: Partial<Record<GameEvent['type'], Help>> = {
  undone: 'undo',
  rewound: 'undo',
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

/** The first move starts an attempt, and it is won as soon as Finish is offered, unless the solver got it there. */
export function keepScore(
  state: State,
  events: readonly GameEvent[],
  moment: Moment,
  isBySolver: boolean,
): State {
  let { game } = state;
  if (game.result || state.review) return state;
  const types = events.map(({ type }) => type);
  if (!isBySolver && (types.includes('moved') || types.includes('finished')))
    game = { ...game, startedAt: game.startedAt ?? moment.date };
  const isLampLit = state.settings.showsOutlook && game.startedAt !== null;
  for (const help of [...types.map((type) => HELP_OF[type]), isLampLit ? 'outlook' : undefined] as const) {
    if (help) game = helped(game, help);
  }
  if (isDecided(positionAt(game.history))) {
    if (game.startedAt !== null)
      game = { ...game, result: resultOf(game, isBySolver ? 'lost' : 'won', moment) };
    else if (!game.isPractice) game = { ...game, isPractice: true };
  }
  return game === state.game ? state : withGame(state, game);
}

/** A game that is left for good. Started and not won, it is lost. */
export const closed = (game: Game, moment: Moment): Game =>
  game.startedAt === null || game.result ? game : { ...game, result: resultOf(game, 'lost', moment) };

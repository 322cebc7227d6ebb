import { movesMade } from '../engine/history';
import { finishingMoves, safeMoves } from '../engine/homing';
import { type Move, play } from '../engine/move';
import { isHome } from '../engine/pile';
import { isFinishable, isWon } from '../engine/position';
import { withHelp } from '../record/attempt';
import { atCursor, type Game, idAfter, newGame, playTurn } from '../record/game';
import { lessonOf } from '../tables/guide';
import type { GameEvent } from './event';
import { withTakenBack } from './handing-over';
import { hintVerdict } from './hint';
import { interrupted, PLAYING } from './mode';
import { sheetAt } from './sheet';
import { type Outcome, outcome, positionOf, type State } from './state';

/** Every act ends here: the hand empties, a table not yet dealt is called off, and a win opens its sheet. */
export function arrive(state: State, game: Game, date: number, event: GameEvent): Outcome {
  return outcome(
    {
      ...withTakenBack(state, game.id),
      game: { ...game, savedAt: date, isSuperseded: false },
      mode: PLAYING,
      request: null,
      sheet: sheetAt(game.history),
      solverFailure: null,
      isFollowing: false,
      storage: state.storage === 'failed' ? 'told' : state.storage,
    },
    event,
  );
}

/** The safe cards that go home with a move. A card that was taken back stays, until the player sends it home. */
function followers(state: State, move: Move): Move[] {
  const takenBack = [...movesMade(state.game.history), move].filter(({ from }) => isHome(from));
  const safe = safeMoves(
    play(positionOf(state), move),
    takenBack.map(({ card }) => card),
  );
  // A win that needs a take-back may need a "safe" card too, so a hinted move keeps to its proved line.
  const verdict = hintVerdict(state);
  const [hinted, ...rest] = verdict?.kind === 'winnable' ? verdict.line : [];
  if (hinted?.card !== move.card || hinted.to !== move.to) return safe;
  const end = rest.findIndex(({ card, to }) => !isHome(to) || !safe.some((each) => each.card === card));
  return end < 0 ? rest : rest.slice(0, end);
}

/** The player's first move starts the attempt, and the solver's does not. */
function withMoves({ game, mode }: State, moves: readonly Move[], date: number): Game {
  if (mode.kind === 'watching') return playTurn(game, moves, 'solver');
  return { ...playTurn(game, moves, 'player'), startedAt: game.startedAt ?? date };
}

/** Plays a legal move. */
export function takeTurn(state: State, move: Move, date: number): Outcome {
  const { isGuided } = state.game;
  const moves = [move, ...(state.settings.sendsSafeHome && !isGuided ? followers(state, move) : [])];
  // The guide bows out with the first move after its last lesson.
  const staysGuided = isGuided && !lessonOf(state.game)?.name.endsWith('farewell');
  return arrive(state, { ...withMoves(state, moves, date), isGuided: staysGuided }, date, {
    type: 'moved',
    moves,
  });
}

export function finish(state: State, date: number): Outcome {
  if (!isFinishable(positionOf(state))) return outcome(state);
  const moves = finishingMoves(positionOf(state));
  return arrive(state, withMoves(state, moves, date), date, { type: 'finished', moves });
}

/** Every safe card goes home, as one turn. */
export function sendSafeHome(state: State, date: number): Outcome {
  const moves = safeMoves(positionOf(state));
  if (moves.length > 0) return arrive(state, withMoves(state, moves, date), date, { type: 'moved', moves });
  return isWon(positionOf(state))
    ? outcome(state)
    : outcome(
        { ...state, mode: interrupted(state.mode) },
        { type: 'refused', refusal: { kind: 'none-safe' } },
      );
}

export function undo(state: State, date: number): Outcome {
  const { turns, cursor } = state.game.history;
  if (cursor === 0) return outcome(state);
  const game = withHelp(atCursor(state.game, cursor - 1), 'undo');
  return arrive(state, game, date, { type: 'undone', moves: turns[cursor - 1].moves });
}

export function redo(state: State, date: number): Outcome {
  const { turns, cursor } = state.game.history;
  if (cursor === turns.length) return outcome(state);
  return arrive(state, atCursor(state.game, cursor + 1), date, {
    type: 'redone',
    moves: turns[cursor].moves,
  });
}

/** The moves stay as Redo, so that a stray Restart costs nothing. A game that has its result is played anew. */
export function restart(state: State, date: number): Outcome {
  const { game } = state;
  if (game.result) {
    const dealt = newGame({ id: idAfter(game.id, date), date, table: game.table, start: game.history.start });
    // The solver's line has been seen, and would make a clean win of mere copying.
    const help = game.result.solverMoves > 0 ? (['hint'] as const) : [];
    const again = { ...dealt, isPractice: game.isPractice, help };
    return arrive({ ...state, justEnded: [game] }, again, date, { type: 'retried' });
  }
  if (game.history.cursor === 0) return outcome(state);
  return arrive(state, withHelp(atCursor(game, 0), 'restart'), date, { type: 'restarted' });
}

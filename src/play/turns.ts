import { lessonAt } from '../club/guide';
import { type History, movesMade, positionAt, withTurn } from '../engine/history';
import { finishingMoves, safeMoves } from '../engine/homing';
import { type Move, play } from '../engine/move';
import { isHome } from '../engine/pile';
import { isFinishable, isWon } from '../engine/position';
import type { GameEvent } from './event';
import { hintVerdict } from './hint';
import type { Sheet } from './sheet';
import { type Outcome, outcome, positionOf, type State, withGame } from './state';

export const sheetAt = (history: History): Sheet | null =>
  isWon(positionAt(history)) ? { name: 'win' } : null;

/** Every change of position ends here: the hand empties, a table not yet dealt is called off, and a win opens its sheet. */
function arrive(state: State, history: History, event: GameEvent): Outcome {
  const storage = state.storage === 'failed' ? 'told' : state.storage;
  return outcome(
    {
      ...withGame(state, { history }),
      storage,
      held: null,
      wantsHint: false,
      isRewinding: false,
      order: null,
      sheet: sheetAt(history),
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

/** Plays a legal move. */
export function takeTurn(state: State, move: Move): Outcome {
  const { isGuided } = state.game;
  const moves = [move, ...(state.settings.sendsSafeHome && !isGuided ? followers(state, move) : [])];
  // The guide bows out with the first move after its last lesson.
  const lesson = isGuided ? lessonAt(positionOf(state)) : undefined;
  return arrive(
    lesson && !lesson.move ? withGame(state, { isGuided: undefined }) : state,
    withTurn(state.game.history, moves),
    { type: 'moved', moves },
  );
}

export function finish(state: State): Outcome {
  if (!isFinishable(positionOf(state))) return outcome(state);
  const moves = finishingMoves(positionOf(state));
  return arrive(state, withTurn(state.game.history, moves), { type: 'finished', moves });
}

/** The turns after `cursor` stay, to be redone. */
export const goToTurn = (state: State, cursor: number, event: GameEvent): Outcome =>
  arrive(state, { ...state.game.history, cursor }, event);

export function undo(state: State): Outcome {
  const { history } = state.game;
  if (history.cursor === 0) return outcome(state);
  const cursor = history.cursor - 1;
  return goToTurn(state, cursor, { type: 'undone', moves: history.turns[cursor].moves });
}

export function redo(state: State): Outcome {
  const { history } = state.game;
  if (history.cursor === history.turns.length) return outcome(state);
  const { moves } = history.turns[history.cursor];
  return goToTurn(state, history.cursor + 1, { type: 'redone', moves });
}

/** The moves stay as Redo, so that a stray Restart costs nothing. */
export function restart(state: State): Outcome {
  const { history } = state.game;
  if (history.cursor === 0) return outcome(state);
  return goToTurn(state, 0, { type: 'restarted' });
}

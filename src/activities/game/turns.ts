import type { TableEvent } from '../../contract/event';
import type { Settings } from '../../contract/settings';
import { movesMade, positionAt } from '../../engine/history';
import { finishingMoves, safeMoves } from '../../engine/homing';
import type { Move } from '../../engine/move';
import { playAll } from '../../engine/move';
import { isHome } from '../../engine/pile';
import { isFinishable, isWon } from '../../engine/position';
import { helpForRetry, isChallenge, isOnLadder, withHelp } from '../../record/attempt';
import type { Game } from '../../record/game';
import { atCursor, atTurn, idAfter, lastTurnOf, newGame, playTurn } from '../../record/game';
import { deciderOf } from '../../record/result';
import type { TurnId } from '../../record/turn-tree';
import { guideStepOf } from '../../tables/guide';
import type { Outcome } from '../activity';
import { CLOSE_SCREENS, openScreen, outcome } from '../activity';
import { refuse } from '../hand/handle';
import { hintVerdict } from './hint';
import { seesOutlook } from './ladder';
import type { Play } from './play';
import { IDLE, positionOf } from './play';

/** Every act ends here: the hand empties, the screens close, and a win opens its own. */
export function afterAct(play: Play, game: Game, date: number, event: TableEvent): Outcome<Play> {
  const played = { ...game, savedAt: date, isSuperseded: false };
  return {
    ...outcome<Play>({ ...play, ...IDLE, game: played, mode: 'playing', solverFailure: null }, event),
    effects: isWon(positionAt(game.history))
      ? [CLOSE_SCREENS, openScreen({ name: 'victory' })]
      : [CLOSE_SCREENS],
  };
}

/** The safe cards that go home with a move. A card that was taken back stays, until the player sends it home. */
function followers(play: Play, move: Move): Move[] {
  const takenBack = [...movesMade(play.game.history), move].filter(({ from }) => isHome(from));
  const safe = safeMoves(
    playAll(positionOf(play), [move]),
    takenBack.map(({ card }) => card),
  );
  // A win that needs a take-back may need a "safe" card too, so a hinted move keeps to its proved line.
  const verdict = hintVerdict(play);
  const [hinted, ...rest] = verdict?.kind === 'winnable' ? verdict.line : [];
  if (hinted?.card !== move.card || hinted.to !== move.to) return safe;
  const end = rest.findIndex(({ card, to }) => !isHome(to) || !safe.some((each) => each.card === card));
  return end < 0 ? rest : rest.slice(0, end);
}

/** The player's first move starts the attempt. The solver's does so only in a challenge, which must end in an answer. */
function withMoves({ game, mode }: Play, moves: readonly Move[], date: number): Game {
  const played = playTurn(game, moves, mode === 'watching' ? 'solver' : 'player');
  const starts = mode !== 'watching' || isChallenge(game);
  return starts ? { ...played, startedAt: game.startedAt ?? date } : played;
}

/** Plays a legal move. */
export function takeTurn(play: Play, move: Move, settings: Settings, date: number): Outcome<Play> {
  const { isGuided } = play.game;
  const moves = [move, ...(settings.sendsSafeHome && !isGuided ? followers(play, move) : [])];
  // The guide bows out with the first move after its last step.
  const staysGuided = isGuided && !guideStepOf(play.game)?.name.endsWith('farewell');
  const game = { ...withMoves(play, moves, date), isGuided: staysGuided };
  return afterAct(play, game, date, { type: 'moved', moves });
}

export function finish(play: Play, date: number): Outcome<Play> {
  if (!isFinishable(positionOf(play))) return outcome(play);
  const moves = finishingMoves(positionOf(play));
  return afterAct(play, withMoves(play, moves, date), date, { type: 'finished', moves });
}

/** Every safe card goes home, as one turn. */
export function sendSafeHome(play: Play, date: number): Outcome<Play> {
  const moves = safeMoves(positionOf(play));
  if (moves.length > 0) return afterAct(play, withMoves(play, moves, date), date, { type: 'moved', moves });
  if (isWon(positionOf(play))) return outcome(play);
  const { hand, events } = refuse({ kind: 'none-safe' });
  return { own: { ...play, hand }, events };
}

/** A throw that is undone within this time was a slip of the thumb. */
const SLIP_MS = 2000;

/** The lamp may have shown by then that the move loses. */
const isSlip = ({ thrownAt, game }: Play, settings: Settings, date: number): boolean =>
  thrownAt !== null && date >= thrownAt && date - thrownAt <= SLIP_MS && !seesOutlook(game, settings);

export function refusedOnLadder(play: Play): Outcome<Play> {
  const { hand, events } = refuse({ kind: 'on-ladder' });
  return { own: { ...play, hand, thrownAt: null }, events };
}

export function undo(play: Play, settings: Settings, date: number): Outcome<Play> {
  const { turns, cursor } = play.game.history;
  if (cursor === 0) return outcome(play);
  const undone = atCursor(play.game, cursor - 1);
  const event = { type: 'undone', moves: turns[cursor - 1].moves } as const;
  if (isSlip(play, settings, date)) return afterAct(play, undone, date, { ...event, isSlip: true });
  return isOnLadder(play.game)
    ? refusedOnLadder(play)
    : afterAct(play, withHelp(undone, 'undo'), date, event);
}

export function redo(play: Play, date: number): Outcome<Play> {
  const { turns, cursor } = play.game.history;
  if (cursor === turns.length) return outcome(play);
  return afterAct(play, atCursor(play.game, cursor + 1), date, {
    type: 'redone',
    moves: turns[cursor].moves,
  });
}

/** The moves stay as Redo, so that a stray Restart costs nothing. A game that is over is played anew. */
export function restart(play: Play, date: number): Outcome<Play> {
  const { game } = play;
  if (game.result || deciderOf(game) === 'solver') {
    const dealt = newGame({ id: idAfter(game.id, date), date, table: game.table, start: game.history.start });
    const help = helpForRetry(game);
    const { isPractice, rival, ghosts } = game;
    const again = { ...dealt, isPractice, help, ...(rival && { rival }), ...(ghosts && { ghosts }) };
    return afterAct(play, again, date, { type: 'retried' });
  }
  if (game.history.cursor === 0) return outcome(play);
  return afterAct(play, withHelp(atCursor(game, 0), 'restart'), date, { type: 'restarted' });
}

/** Going back to a bookmark is an Undo. */
export function jump(play: Play, turn: TurnId, date: number): Outcome<Play> {
  if (turn === lastTurnOf(play.game)) return { ...outcome(play), effects: [CLOSE_SCREENS] };
  return afterAct(play, withHelp(atTurn(play.game, turn), 'undo'), date, { type: 'jumped' });
}

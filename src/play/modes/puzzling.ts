import { isSameChoice, isShift } from '../../engine/choices';
import { positionAt, withTurn } from '../../engine/history';
import { isHandCommand, type ModeCommand } from '../command';
import type { GameEvent } from '../event';
import { find } from '../finding';
import { shownPlan } from '../hint';
import { type HandMove, handle } from '../holding';
import { PLAYING, type Playing, type Sitting, uncovered, withHand, withSitting } from '../mode';
import { takesMoves } from '../sitting';
import { type Outcome, outcome, type State } from '../state';

/** Every move is the player's own: nothing goes home by itself, and the solver never plays. */
export function whilePuzzling(state: State, sitting: Sitting, command: ModeCommand): Outcome {
  const { history } = sitting;
  const { cursor, turns } = history;
  const goTo = (to: number, event: GameEvent, asked: Playing['asked'] = null) => {
    const usedUndo = sitting.usedUndo || to < cursor;
    const moved = { ...sitting, history: { ...history, cursor: to }, hand: { ...PLAYING, asked }, usedUndo };
    return outcome({ ...withSitting(state, moved), solverFailure: null }, event);
  };
  switch (command.type) {
    case 'close-puzzle':
      return outcome({ ...uncovered(state), sheet: null, request: null }, { type: 'uncovered' });
    case 'undo':
      return cursor > 0
        ? goTo(cursor - 1, { type: 'undone', moves: turns[cursor - 1].moves })
        : outcome(state);
    case 'redo':
      return cursor < turns.length
        ? goTo(cursor + 1, { type: 'redone', moves: turns[cursor].moves })
        : outcome(state);
    case 'restart':
      return goTo(0, { type: 'restarted' });
    case 'solution':
      return goTo(0, { type: 'restarted' }, 'plan');
    case 'hint':
      if (!takesMoves(sitting)) return outcome(state);
      return goTo(
        cursor,
        { type: 'hinted' },
        sitting.hand.asked === 'hint' && !state.solverFailure ? 'plan' : 'hint',
      );
    case 'find':
      return find(state, command.search);
    case 'send-safe':
      return outcome(state, { type: 'refused', refusal: { kind: 'by-hand-only' } });
    default: {
      if (!isHandCommand(command)) return outcome(state);
      if (!takesMoves(sitting) && command.type !== 'put-back')
        return outcome(state, { type: 'refused', refusal: { kind: 'puzzle-over' } });
      const handled = handle(state, command);
      return 'state' in handled ? handled : makeMove(state, sitting, handled);
    }
  }
}

function makeMove(state: State, sitting: Sitting, { move, by = null, replaces }: HandMove): Outcome {
  const before = { ...sitting.history, cursor: sitting.history.cursor - Number(!!replaces) };
  const position = positionAt(before);
  const plan = shownPlan(state);
  // It would keep any game alive, and teach nothing.
  if (sitting.puzzle.goal.kind === 'alive' && isShift(position, move))
    return outcome(withHand(state, PLAYING), {
      type: 'refused',
      refusal: { kind: 'only-a-shift' },
      card: move.card,
    });
  const isFollowed = plan && plan.moves.length > 1 && isSameChoice(position, plan.moves[0], move);
  const hand: Playing = { ...PLAYING, justMade: by, asked: isFollowed ? 'plan' : null };
  return outcome(
    { ...withSitting(state, { ...sitting, history: withTurn(before, [move]), hand }), solverFailure: null },
    { type: 'moved', moves: [move] },
  );
}

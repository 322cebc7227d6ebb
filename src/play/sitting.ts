import { keyOf, verdictOf, withAnswer } from '../coach/knowledge';
import { outlookAt } from '../coach/outlook';
import { choicesOf } from '../engine/choices';
import { historyOf, movesMade, positionAt } from '../engine/history';
import { play } from '../engine/move';
import type { Position } from '../engine/position';
import { meetsGoal } from '../engine/puzzle-goal';
import type { Answer, Question, Way } from '../engine/verdict';
import { makeMoves } from '../formats/notation';
import { stepAfter } from '../puzzles/course';
import type { Puzzle, PuzzleChoice } from '../puzzles/puzzle';
import { askFor, askForPuzzle, type Command } from './command';
import { PLAYING, type Sitting } from './mode';

// What follows from a sitting at a puzzle: how it stands, and what the solver has yet to say.

export type Standing = 'open' | 'solved' | 'failed';

export const movesLeft = ({ puzzle, history }: Sitting, cursor = history.cursor): number =>
  puzzle.limit - cursor;

const wayKey = (position: Position, left: number): string => `${left} ${keyOf(position)}`;

/** A solution from a step of the sitting. Null where there is none, and undefined until that is known. */
export const wayAt = (sitting: Sitting, cursor = sitting.history.cursor): Way | undefined =>
  sitting.ways.get(wayKey(positionAt(sitting.history, cursor), movesLeft(sitting, cursor)));

/** Files a solution under every position on its way. */
export function withWay(sitting: Sitting, start: Position, left: number, way: Way): Sitting {
  const ways = new Map(sitting.ways).set(wayKey(start, left), way);
  if (way !== 'unknown')
    way?.reduce((before, move, done) => {
      const after = play(before, move);
      ways.set(wayKey(after, left - done - 1), way.slice(done + 1));
      return after;
    }, start);
  return { ...sitting, ways };
}

export function sittingAt(puzzle: Puzzle, id: string, asked: PuzzleChoice): Sitting {
  const blank = {
    history: historyOf(puzzle.start, []),
    hand: PLAYING,
    knowledge: new Map(),
    ways: new Map(),
  };
  const sitting = { ...blank, id, puzzle, asked, usedUndo: false, first: null, isSolved: false };
  return withWay(sitting, puzzle.start, puzzle.limit, puzzle.solution);
}

export const hasMetGoal = (sitting: Sitting): boolean =>
  meetsGoal(positionAt(sitting.history), sitting.puzzle.goal, movesLeft(sitting));

/** With the goal met, it stays open until the solver has said whether the table can be won. */
export function standingOf(sitting: Sitting): Standing {
  const { history, knowledge } = sitting;
  if (!hasMetGoal(sitting))
    return movesLeft(sitting) === 0 || choicesOf(positionAt(history)).length === 0 ? 'failed' : 'open';
  const verdict = Array.isArray(wayAt(sitting)) ? 'winnable' : outlookAt(knowledge, history);
  return verdict === 'winnable' ? 'solved' : verdict === 'lost' ? 'failed' : 'open';
}

export const takesMoves = (sitting: Sitting): boolean =>
  !hasMetGoal(sitting) && standingOf(sitting) === 'open';

/** The first step from which no solution is known, or is known to be left. */
function firstDoubt(sitting: Sitting): number | undefined {
  for (let cursor = 1; cursor <= sitting.history.cursor; cursor++)
    if (!Array.isArray(wayAt(sitting, cursor))) return cursor;
  return undefined;
}

/** The number of the move that is proved to have left no solution. */
export function slipOf(sitting: Sitting): number | undefined {
  const cursor = firstDoubt(sitting);
  return cursor !== undefined && wayAt(sitting, cursor) === null ? cursor : undefined;
}

/** The player has failed, or has asked for a hint where no solution is left. */
export const isOwedReason = (sitting: Sitting): boolean =>
  standingOf(sitting) === 'failed' || (sitting.hand.asked !== null && wayAt(sitting) === null);

/** A lesson's idea stands on the table all along, and a word on the player's own game until the first move. */
export const showsTip = ({ puzzle: { source }, history }: Sitting): boolean =>
  source.kind === 'lesson' || (source.kind === 'own' && history.cursor === 0);

export function questionInPuzzle(sitting: Sitting): Question | undefined {
  const { history, puzzle, hand, knowledge } = sitting;
  const wayQuestion = (cursor?: number): Question | undefined =>
    cursor === undefined || wayAt(sitting, cursor) !== undefined
      ? undefined
      : {
          position: positionAt(history, cursor),
          mode: 'goal',
          goal: puzzle.goal,
          limit: movesLeft(sitting, cursor),
        };
  const position = positionAt(history);
  return (
    (hand.asked ? wayQuestion(history.cursor) : undefined) ??
    (verdictOf(knowledge, position) ? undefined : { position, mode: 'fast' }) ??
    (isOwedReason(sitting) ? wayQuestion(firstDoubt(sitting)) : undefined)
  );
}

export const withPuzzleAnswer = (sitting: Sitting, question: Question, answer: Answer): Sitting =>
  question.mode === 'goal' && answer.kind === 'way'
    ? withWay(sitting, question.position, question.limit, answer.way)
    : { ...sitting, knowledge: withAnswer(sitting.knowledge, question, answer) };

/** What Skip and Next ask for. After the course, that is a puzzle. */
export function nextPuzzle({ puzzle: { source }, asked }: Sitting): Command {
  const again = asked.by === 'rating' || asked.by === 'own' ? asked : undefined;
  return askForPuzzle(
    (source.kind === 'lesson' ? stepAfter(source.lesson, source.step) : again) ?? { by: 'rating' },
  );
}

export const playOut = ({ history }: Sitting): Command =>
  askFor({
    use: 'practice',
    table: { by: 'board', kind: 'board', start: history.start },
    moves: makeMoves(history.start, movesMade(history)),
  });

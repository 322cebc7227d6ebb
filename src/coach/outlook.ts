import { type History, positionAt } from '../engine/history';
import type { Move } from '../engine/move';
import type { Position } from '../engine/position';
import type { Question, Verdict } from '../engine/verdict';
import { type Knowledge, verdictOf } from './knowledge';

const positionsPlayed = (history: History): Position[] =>
  Array.from({ length: history.cursor + 1 }, (_, cursor) => positionAt(history, cursor));

/** The verdict on the position at the cursor. Whatever follows a lost position is lost too. */
export function outlookAt(knowledge: Knowledge, history: History): Verdict['kind'] | undefined {
  const own = verdictOf(knowledge, positionAt(history));
  if (own === 'winnable' || own === 'lost') return own;
  for (let cursor = history.cursor - 1; cursor >= 0; cursor--) {
    const earlier = verdictOf(knowledge, positionAt(history, cursor));
    if (earlier === 'lost') return earlier;
    // Nothing before a position that can be won is lost.
    if (earlier === 'winnable') break;
  }
  return own;
}

/** Along one line, all up to `won` can be won and all from `lost` cannot. The question narrows the gap between them. */
export interface Divide {
  /** -1 if none is proved winnable. */
  readonly won: number;
  /** The number of positions, if none is proved lost. */
  readonly lost: number;
  readonly question?: Question;
}

export function divideOf(knowledge: Knowledge, positions: readonly Position[]): Divide {
  const verdicts = positions.map((position) => verdictOf(knowledge, position));
  const won = verdicts.lastIndexOf('winnable');
  const lost = verdicts.includes('lost') ? verdicts.indexOf('lost') : verdicts.length;
  const unasked = positions.slice(won + 1, lost).filter((position) => !verdictOf(knowledge, position));
  const position = unasked.at(unasked.length >> 1);
  return { won, lost, question: position && { position, mode: 'fast' } };
}

/** Where Rewind ends. `found` is certain of the move that lost the game, and `never` that there was no win. */
export type Rewind =
  | { readonly kind: 'found'; readonly cursor: number; readonly move: Move }
  | { readonly kind: 'proved' | 'never' | 'unsure'; readonly cursor: number };

/** Rewind's next question, or its answer. */
export function rewindStep(
  knowledge: Knowledge,
  history: History,
): { readonly kind: 'question'; readonly question: Question } | Rewind {
  const { won, lost, question } = divideOf(knowledge, positionsPlayed(history));
  if (question) return { kind: 'question', question };
  if (won < 0) return { kind: lost === 0 ? 'never' : 'unsure', cursor: 0 };
  if (lost === won + 1 && won < history.cursor)
    return { kind: 'found', cursor: won, move: history.turns[won].moves[0] };
  return { kind: 'proved', cursor: won };
}

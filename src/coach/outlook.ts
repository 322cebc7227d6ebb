import { type History, positionAt } from '../engine/history';
import type { Move } from '../engine/move';
import type { Question, Verdict } from '../engine/verdict';
import { factOf, type Knowledge } from './knowledge';

/** The verdict on each position from the deal to the cursor, where there is one. */
const verdictsAlong = (knowledge: Knowledge, history: History): (Verdict['kind'] | undefined)[] =>
  Array.from(
    { length: history.cursor + 1 },
    (_, cursor) => factOf(knowledge, positionAt(history, cursor))?.verdict.kind,
  );

/** The verdict on the position at the cursor. Whatever follows a lost position is lost too. */
export function outlookAt(knowledge: Knowledge, history: History): Verdict['kind'] | undefined {
  const own = factOf(knowledge, positionAt(history))?.verdict.kind;
  if (own === 'winnable' || own === 'lost') return own;
  return verdictsAlong(knowledge, history).includes('lost') ? 'lost' : own;
}

/** Where Rewind ends. `found` is certain of the move that lost the game, and `never` that there was no win. */
export type Rewind =
  | { readonly kind: 'found'; readonly cursor: number; readonly move: Move }
  | { readonly kind: 'proved' | 'never' | 'unsure'; readonly cursor: number };

/** Bisects between the last position proved winnable and the first proved lost: the next question, or the answer. */
export function rewindStep(knowledge: Knowledge, history: History): Question | Rewind {
  const verdicts = verdictsAlong(knowledge, history);
  const won = verdicts.lastIndexOf('winnable');
  const lost = verdicts.includes('lost') ? verdicts.indexOf('lost') : verdicts.length;
  const unasked = [...verdicts.keys()].filter((cursor) => cursor > won && cursor < lost && !verdicts[cursor]);
  if (unasked.length > 0)
    return { position: positionAt(history, unasked[unasked.length >> 1]), mode: 'fast' };
  if (won < 0) return { kind: lost === 0 ? 'never' : 'unsure', cursor: 0 };
  if (lost === won + 1 && won < history.cursor)
    return { kind: 'found', cursor: won, move: history.turns[won].moves[0] };
  return { kind: 'proved', cursor: won };
}

import { safeMoves } from '../engine/homing';
import { runLimit } from '../engine/move';
import { COLUMNS } from '../engine/pile';
import { cellsOf, isEmpty, isWon, type Position } from '../engine/position';
import { BadInput, checkSize } from './bad-input';
import { wordListsOf } from './move-words';
import { parseMove, type Reading, type Replay, replay } from './notation';
import { withCountsMarked } from './other-programs';
import { plainLines } from './tokens';
import { withCounts } from './uncounted';

const freeCellsPlusOne = (position: Position): number =>
  cellsOf(position).filter((cell) => isEmpty(position, cell)).length + 1;

/** The conventions that solutions are written in, in the order that they are tried. */
const READINGS = [
  { name: 'literal' },
  { name: 'microsoft', unwritten: safeMoves, intoSpace: freeCellsPlusOne },
  { name: 'longest-run', unwritten: safeMoves, intoSpace: runLimit },
] as const satisfies readonly (Reading & { readonly name: string })[];

export interface Solution extends Replay {
  readonly reading: (typeof READINGS)[number]['name'] | 'uncounted';
  readonly isWin: boolean;
}

const judged = (reading: Solution['reading'], played: Replay): Solution => ({
  ...played,
  reading,
  isWin: !played.fault && isWon(played.after),
});

function* readingsOf(start: Position, words: readonly string[]): Generator<Solution> {
  for (const { name, ...reading } of READINGS) yield judged(name, replay(start, words, reading));
  if (words.some((word) => /v/i.test(word))) return;
  const guessed = judged('uncounted', replay(start, withCounts(start, words)));
  // Moves that stop short of a win could have other counts too.
  if (guessed.isWin || guessed.fault) yield guessed;
}

/** Words this soon after a move may be part of it, as in `6H to 7C`. */
const WORDS_IN_A_MOVE = 3;

/** A move cannot be called illegal while words before it, or within it, have not been understood. */
function blamingUnread(solution: Solution, words: readonly string[]): Solution {
  const { fault } = solution;
  const unread = words.findIndex((word) => !parseMove(word));
  if (fault?.kind !== 'illegal-move' || unread < 0 || unread >= fault.step - 1 + WORDS_IN_A_MOVE)
    return solution;
  return {
    ...solution,
    fault: { kind: 'not-a-move', step: Math.min(unread + 1, fault.step), text: words[unread] },
  };
}

/** Plays a solution under each reading, and gives the one that wins, or else the one that gets furthest. */
export function readSolution(start: Position, text: string): Solution {
  checkSize(text.length);
  const { careful, withProse, loose } = wordListsOf(withCountsMarked(plainLines(text)));
  // A table's number, such as 109, may look like a move between columns that this game lacks.
  const isTitle = (word = '') =>
    /^\d+$/.test(word) && /9|10/.test(word) && start.rules.columns < COLUMNS.length;
  const untitled = (words: readonly string[]) => words.slice(Number(isTitle(words[0])));
  const lists = [...careful, ...loose].map(untitled);
  let furthest: Solution | undefined;
  for (const [index, words] of lists.entries()) {
    if (words.length === 0 && !isWon(start)) continue;
    for (const solution of readingsOf(start, words)) {
      if (solution.isWin) return solution;
      if (index < careful.length && solution.turns.length > (furthest?.turns.length ?? -1))
        furthest = blamingUnread(solution, untitled(withProse[index]));
    }
  }
  if (!furthest) throw new BadInput({ kind: 'no-moves' });
  return furthest;
}

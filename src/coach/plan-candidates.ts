// The beginnings of some winning lines, cut down to the moves that lead to something.

import type { PlayedTurn } from '../engine/history';
import { isSafeHome, safeMoves } from '../engine/homing';
import { type Move, play, playAll } from '../engine/move';
import { isHome } from '../engine/pile';
import type { Position } from '../engine/position';
import { balanceOf, gainOf } from './balance';
import { carryOut, type Intent, intentsOf } from './intent';
import { keyOf } from './knowledge';

/** A plan has no more choices than this. */
export const LONGEST_PLAN = 8;

export interface Candidate {
  /** Each is one choice, and then the safe cards that it lets go home. */
  readonly turns: readonly PlayedTurn[];
  readonly end: Position;
  readonly gain: number;
  /** Its last choice frees a card, or wins room. */
  readonly hasPayoff: boolean;
  /** How many of the lines pass through its end. */
  readonly support: number;
}

function turnsOf(start: Position, line: readonly Move[]): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  let position = start;
  for (const move of line) {
    const follows = isHome(move.to) && isSafeHome(position, move.card);
    const earlier = follows ? (turns.pop()?.moves ?? []) : [];
    position = play(position, move);
    turns.push({ moves: [...earlier, move], after: position });
  }
  return turns.slice(0, LONGEST_PLAN);
}

function candidateOf(start: Position, turns: readonly PlayedTurn[], support: number): Candidate {
  const end = turns[turns.length - 1].after;
  const last = balanceOf(turns.at(-2)?.after ?? start, end);
  const hasPayoff = gainOf(last) > 0 || last.freed.length > 0;
  return { turns, end, gain: gainOf(balanceOf(start, end)), hasPayoff, support };
}

/** Every beginning of these lines, once. */
export function candidatesIn(start: Position, lines: readonly (readonly Move[])[]): Candidate[] {
  const byEnd = new Map<string, { turns: PlayedTurn[]; support: number }>();
  for (const turns of lines.map((line) => turnsOf(start, line)))
    for (const [index, { after }] of turns.entries()) {
      const known = byEnd.get(keyOf(after));
      const isShorter = !known || index + 1 < known.turns.length;
      byEnd.set(keyOf(after), {
        turns: isShorter ? turns.slice(0, index + 1) : known.turns,
        support: (known?.support ?? 0) + 1,
      });
    }
  return [...byEnd.values()].map(({ turns, support }) => candidateOf(start, turns, support));
}

function turnsFor(start: Position, choices: readonly Intent[]): PlayedTurn[] | undefined {
  const turns: PlayedTurn[] = [];
  for (const choice of choices) {
    const made = carryOut(turns.at(-1)?.after ?? start, [choice]);
    if (!made) return undefined;
    const followers = safeMoves(made.after);
    turns.push({ moves: [...made.moves, ...followers], after: playAll(made.after, followers) });
  }
  return turns;
}

/** Without each choice that its gain does not need. */
export function trimmed(start: Position, candidate: Candidate): Candidate {
  let best = candidate;
  for (let index = candidate.turns.length - 2; index >= 0; index--) {
    const { turns } = best;
    const choices = turns.flatMap(({ moves }, done) =>
      intentsOf(turns[done - 1]?.after ?? start, [moves[0]]),
    );
    const fewer = turnsFor(start, choices.toSpliced(index, 1));
    const shorter = fewer && candidateOf(start, fewer, candidate.support);
    const keepsCards = shorter && balanceOf(shorter.end, best.end).freed.length === 0;
    if (shorter && keepsCards && shorter.gain >= best.gain) best = shorter;
  }
  return best;
}

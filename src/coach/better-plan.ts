// A few moves that keep better chances than those played, and a table that is proved winnable.

import { isSameChoice } from '../engine/choices';
import type { PlayedTurn } from '../engine/history';
import { isSafeHome } from '../engine/homing';
import { type Move, play } from '../engine/move';
import { isHome } from '../engine/pile';
import type { Position } from '../engine/position';
import { asking, firstQuestion, found, type Working } from './asking';
import { chanceQuestion, estimateOf } from './chance';
import { factOf, type Knowledge, keyOf, lineOf, verdictOf } from './knowledge';
import { cardsFreed, roomOf, sizeOf } from './ledger';
import { MOST_CHOICES } from './turning-point';

export interface BetterPlan {
  /** Each is one choice, and then the safe cards that it lets go home. */
  readonly turns: readonly PlayedTurn[];
  readonly chance: number;
}

/** So many of the simulated players' openings are weighed, beside those of the solver's line. */
const MOST_WEIGHED = 12;
/** In chances: what a plan gains by ending on something to show for it, and loses for each choice. */
const FOR_PAYOFF = 0.06;
const PER_CHOICE = 0.015;

function turnsOf(start: Position, line: readonly Move[]): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  let position = start;
  for (const move of line) {
    const follows = isHome(move.to) && isSafeHome(position, move.card);
    const earlier = follows ? (turns.pop()?.moves ?? []) : [];
    position = play(position, move);
    turns.push({ moves: [...earlier, move], after: position });
  }
  return turns.slice(0, MOST_CHOICES);
}

interface Candidate {
  readonly turns: readonly PlayedTurn[];
  readonly end: Position;
  /** Its last choice frees a card, or wins room. */
  readonly hasPayoff: boolean;
  /** How many won games pass through its end. */
  support: number;
}

/** Every beginning of these lines, the most travelled first. */
function candidatesIn(start: Position, lines: readonly (readonly Move[])[]): Candidate[] {
  const byEnd = new Map<string, Candidate>();
  for (const turns of lines.map((line) => turnsOf(start, line))) {
    for (const [index, { after: end }] of turns.entries()) {
      const before = turns[index - 1]?.after ?? start;
      const candidate = byEnd.get(keyOf(end)) ?? {
        turns: turns.slice(0, index + 1),
        end,
        hasPayoff: cardsFreed(before, end).length > 0 || sizeOf(roomOf(end)) > sizeOf(roomOf(before)),
        support: 0,
      };
      candidate.support++;
      byEnd.set(keyOf(end), candidate);
    }
  }
  const weightOf = ({ support, hasPayoff, turns }: Candidate) => support * turns.length * (hasPayoff ? 3 : 1);
  return [...byEnd.values()].sort((a, b) => weightOf(b) - weightOf(a));
}

/** From a position that is proved winnable. It begins otherwise than with `played`, wherever a win does. */
export function betterPlanFrom(
  knowledge: Knowledge,
  position: Position,
  played?: Move,
): Working<BetterPlan | undefined> {
  const fact = factOf(knowledge, position);
  if (!fact.openings) return asking({ position, mode: 'openings', choices: MOST_CHOICES });
  if (!fact.isFinal) return asking({ position, mode: 'short' });
  const all = [
    ...candidatesIn(position, fact.openings).slice(0, MOST_WEIGHED),
    ...candidatesIn(position, [lineOf(fact) ?? []]),
  ];
  const others = all.filter(({ turns }) => !played || !isSameChoice(position, turns[0].moves[0], played));
  const candidates = others.length > 0 ? others : all;
  const unweighed = firstQuestion(candidates, ({ end }) => chanceQuestion(knowledge, end));
  if (unweighed) return asking(unweighed);

  const chanceOf = ({ end }: Candidate) => estimateOf(knowledge, end) ?? 0;
  const worthOf = (each: Candidate) =>
    chanceOf(each) + (each.hasPayoff ? FOR_PAYOFF : 0) - each.turns.length * PER_CHOICE;
  for (const candidate of candidates.toSorted((a, b) => worthOf(b) - worthOf(a))) {
    const verdict = verdictOf(knowledge, candidate.end);
    if (!verdict) return asking({ position: candidate.end, mode: 'fast' });
    if (verdict === 'winnable') return found({ turns: candidate.turns, chance: chanceOf(candidate) });
  }
  return found(undefined);
}

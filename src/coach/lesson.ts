// What one stretch of a game has to teach. docs/review.md has the method.

import { found, type Working } from './asking';
import { type Balance, balanceOf, cardsFreed, type RoomBack, roomBack } from './balance';
import { type BetterPlan, betterPlanThan } from './better-plan';
import type { MoveFault } from './faults/fault';
import { faultsIn } from './faults/faults';
import { type Habit, habitOf, type Reason } from './habits';
import type { Knowledge } from './knowledge';
import { endOf, type Line, lineOfTurns } from './line';
import { type Miss, missesIn } from './misses';
import { type Aim, aimsOf } from './purposes';
import { type Stretch, withDigFinished, withFollowers } from './turning-point';

export interface Lesson extends Stretch {
  /** A `slide` of the chances, or else the `fatal` move, or else the place where a game that could be won was `left`, or else a chance that was `passed` by. */
  readonly kind: 'slide' | 'fatal' | 'left' | 'passed';
  /** Which of the examined lines it lies on. */
  readonly line: number;
  /** For each step of that line, as far as the lesson needed them. */
  readonly chances: readonly (number | undefined)[];
  /** The first step that is proved lost, if one is, and whether the move before it is proved to have lost the game. */
  readonly lost?: number;
  readonly hasFatalMove: boolean;
  /** It was given up at a position that is proved winnable. */
  readonly wasStillOpen: boolean;
  readonly played: Balance;
  /** No card was freed by the moves, nor by the next few. */
  readonly isFruitless: boolean;
  readonly roomBack?: RoomBack;
  /** The chief thing that the moves spoiled, and the chief one that they passed by, as far as there are such. */
  readonly reasons: readonly Reason[];
  readonly habit?: Habit;
  readonly plan: BetterPlan & { readonly balance: Balance; readonly aims: readonly Aim[] };
}

/** Between two like positions, an estimate may differ by so much. */
export const WAVER = 0.1;
/** What the player did within so many moves of a stretch still belongs to its story. */
const NEXT_STEPS = { forFaults: 6, forMisses: 16 };

export function lessonAt(
  knowledge: Knowledge,
  line: Line,
  stretch: Stretch,
  facts: Pick<Lesson, 'kind' | 'line' | 'chances' | 'lost' | 'hasFatalMove' | 'wasStillOpen'>,
): Working<Lesson | undefined> {
  const { positions, moves } = line;
  const { kind, chances, lost = positions.length } = facts;
  const finished = withDigFinished(line, stretch);
  const isMadeGood = (chances[finished.to] ?? 1) > (chances[stretch.to] ?? 0) + WAVER;
  const { from, to } = isMadeGood ? stretch : finished;
  // No move is blamed that was made after the game was lost.
  const blamed = lost < to ? withFollowers(line, { from, to: lost }).to : to;
  const playedTo = (end: number) => ({
    positions: positions.slice(from, end + 1),
    moves: moves.slice(from, end),
  });
  const planned = betterPlanThan(knowledge, playedTo(to));
  if (planned.kind === 'question') return planned;
  if (!planned.result) return found(undefined);

  const plan = lineOfTurns(positions[from], planned.result.turns);
  const contrastTo = (end: number, more: number) => ({
    played: playedTo(end),
    next: positions.slice(end + 1, to + 1 + more),
    plan,
  });
  const faultsTo = (end: number) => faultsIn(contrastTo(end, NEXT_STEPS.forFaults));
  // A dig is one idea, so the cards that it strands count to its end.
  const isStrandedByDig = (fault: MoveFault) =>
    fault.kind === 'stranded' && playedTo(blamed).moves.some(({ card }) => fault.cards.includes(card));
  const chiefFault = () =>
    faultsTo(blamed).at(0) ?? (blamed < to ? faultsTo(to).find(isStrandedByDig) : undefined);
  const misses = missesIn(contrastTo(to, NEXT_STEPS.forMisses));
  const reasons =
    kind === 'left' ? waysOn(misses) : [chiefFault(), misses.at(0)].filter((reason) => reason !== undefined);
  const played = balanceOf(positions[from], positions[to]);
  return found({
    ...facts,
    from,
    to,
    played,
    isFruitless: positions
      .slice(to, to + 1 + NEXT_STEPS.forFaults)
      .every((each) => cardsFreed(positions[from], each).length === 0),
    roomBack: roomBack(played, positions.slice(to + 1)),
    reasons,
    habit: kind === 'left' ? 'giving-up' : reasons.map(habitOf).find(Boolean),
    plan: { ...planned.result, balance: balanceOf(positions[from], endOf(plan)), aims: aimsOf(plan) },
  });
}

/** Where the player saw no way on, its first move comes first. */
function waysOn(misses: readonly Miss[]): Miss[] {
  const isFirstMove = ({ kind }: Miss) => kind === 'overlooked';
  return [
    ...misses.filter(isFirstMove),
    ...misses.filter((miss) => !isFirstMove(miss) && miss.kind !== 'missed-cards'),
  ].slice(0, 2);
}

// What a game has to teach: its turning point, and a better plan. docs/review.md has the method.

import { asking, firstQuestion, found, type Working } from './asking';
import { type BetterPlan, betterPlanThan } from './better-plan';
import { chanceQuestion, chancesAlong } from './chance';
import { faultsIn } from './faults';
import { type Habit, habitOf, type Reason } from './habits';
import { type Knowledge, verdictOf } from './knowledge';
import { type Ledger, ledgerOf, type RoomBack, roomBack } from './ledger';
import { endOf, type Line, lineOfMoves } from './line';
import { type Miss, missesIn } from './misses';
import { divideOf } from './outlook';
import { type Aim, aimsOf } from './purposes';
import { bestToCome, type Stretch, slideOf, withDigFinished, withFollowers } from './turning-point';

/** What is looked at: the game's own line, and then the longest that the player went back on. */
export interface Examined {
  readonly lines: readonly Line[];
  /** The player left it for good, unwon. */
  readonly isGivenUp: boolean;
}

export interface Lesson extends Stretch {
  /** A `slide` of the chances, or else the `fatal` move, or else the place where a game that could be won was `left`. */
  readonly kind: 'slide' | 'fatal' | 'left';
  /** Which of the examined lines it lies on. */
  readonly line: number;
  /** For each step of that line, as far as the lesson needed them. */
  readonly chances: readonly (number | undefined)[];
  /** The first step that is proved lost, if one is, and whether the move before it is proved to have lost the game. */
  readonly lost?: number;
  readonly hasFatalMove: boolean;
  readonly played: Ledger;
  readonly roomBack?: RoomBack;
  /** The chief thing that the moves spoiled, and the chief one that they passed by, as far as there are such. */
  readonly reasons: readonly Reason[];
  readonly habit?: Habit;
  readonly plan: BetterPlan & { readonly ledger: Ledger; readonly aims: readonly Aim[] };
}

/** Between two like positions, an estimate may differ by so much. */
const WAVER = 0.1;
/** A game that was lost did slide somewhere, so less is asked of it. */
const LEAST_DROP = { alive: 0.3, lost: 0.15, slim: 0.04 };
/** Where even the better plan has lower chances than this, the game was decided earlier, by a `slim` drop. */
const WORTH_TEACHING = 0.25;
/** Of a very long game, only so many steps before its end are examined. */
const MOST_STEPS = 200;
/** What the player did within so many moves of a stretch still belongs to its story. */
const NEXT_STEPS = 6;

/** The first line that ends in a proved loss, and else the game's own. */
function lineToExamine(knowledge: Knowledge, lines: readonly Line[]): Working<number> {
  for (const [index, line] of lines.entries()) {
    const verdict = verdictOf(knowledge, endOf(line));
    if (!verdict) return asking({ position: endOf(line), mode: 'fast' });
    if (verdict === 'lost') return found(index);
  }
  return found(0);
}

/** Nothing for a game that never slid, and for a table that was never proved winnable. */
export function lessonOf(knowledge: Knowledge, { lines, isGivenUp }: Examined): Working<Lesson | undefined> {
  const chosen = lineToExamine(knowledge, lines);
  if (chosen.kind === 'question') return chosen;
  const line = lines[chosen.result];
  const { positions, moves } = line;
  const { won, lost, question } = divideOf(knowledge, positions);
  if (question) return asking(question);
  if (won < 0 || moves.length === 0) return found(undefined);

  const first = Math.max(lost - MOST_STEPS, 0);
  const unknown = firstQuestion(positions.slice(first, lost), (each) => chanceQuestion(knowledge, each));
  if (unknown) return asking(unknown);
  const chances = chancesAlong(knowledge, positions, lost).fill(undefined, 0, first);
  const isLost = lost < positions.length;
  const hasFatalMove = isLost && lost === won + 1;
  const lasting = (leastDrop: number) => slideOf(line, chances, won, leastDrop, bestToCome(chances));
  const slide =
    isLost || isGivenUp ? lasting(LEAST_DROP.lost) : slideOf(line, chances, won, LEAST_DROP.alive);
  const points: [Lesson['kind'], Stretch | false | undefined][] = slide
    ? [['slide', slide]]
    : [
        ['fatal', hasFatalMove && withFollowers(line, { from: won, to: lost })],
        ['left', isGivenUp && won === moves.length && { from: won, to: won }],
        ['slide', (isLost || isGivenUp) && lasting(LEAST_DROP.slim)],
      ];
  const facts = { line: chosen.result, chances, lost: isLost ? lost : undefined, hasFatalMove };
  let best: Lesson | undefined;
  for (const [kind, stretch] of points) {
    if (!stretch || (best && best.plan.chance >= WORTH_TEACHING)) continue;
    const taught = lessonAt(knowledge, line, stretch, { ...facts, kind });
    if (taught.kind === 'question') return taught;
    if (taught.result && taught.result.plan.chance > (best?.plan.chance ?? 0) + (best ? WAVER : 0))
      best = taught.result;
  }
  return found(best);
}

function lessonAt(
  knowledge: Knowledge,
  line: Line,
  stretch: Stretch,
  facts: Pick<Lesson, 'kind' | 'line' | 'chances' | 'lost' | 'hasFatalMove'>,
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

  const plan = lineOfMoves(
    positions[from],
    planned.result.turns.flatMap((turn) => turn.moves),
  );
  const contrastTo = (end: number) => ({
    played: playedTo(end),
    next: positions.slice(end + 1, to + 1 + NEXT_STEPS),
    plan,
  });
  // A dig is one idea, so the cards that it strands count to its end.
  const stranded = faultsIn(contrastTo(to)).filter((fault) => fault.kind === 'stranded');
  const faults = [...faultsIn(contrastTo(blamed)), ...stranded];
  const misses = missesIn(contrastTo(to));
  const reasons = kind === 'left' ? waysOn(misses) : [...faults.slice(0, 1), ...misses.slice(0, 1)];
  const played = ledgerOf(positions[from], positions[to]);
  return found({
    ...facts,
    from,
    to,
    played,
    roomBack: roomBack(played, positions.slice(to + 1)),
    reasons,
    habit: kind === 'left' ? 'giving-up' : reasons.map(habitOf).find(Boolean),
    plan: { ...planned.result, ledger: ledgerOf(positions[from], endOf(plan)), aims: aimsOf(plan) },
  });
}

/** Where the player saw no way on, its first move comes first. */
function waysOn(misses: readonly Miss[]): Miss[] {
  const isFirstMove = ({ kind }: Miss) => kind === 'overlooked';
  return [...misses.filter(isFirstMove), ...misses.filter((miss) => !isFirstMove(miss))].slice(0, 2);
}

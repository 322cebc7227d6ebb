// What a game has to teach: its turning point, and a better plan. docs/review.md has the method.

import { asking, firstQuestion, found, type Working } from './asking';
import { type BetterPlan, betterPlanFrom } from './better-plan';
import { chanceQuestion, chancesAlong } from './chance';
import { type Habit, habitsOf, tellingHabits } from './habits';
import { factOf, type Knowledge, verdictOf } from './knowledge';
import { type Ledger, ledgerOf, type RoomBack, roomBack } from './ledger';
import { optionsQuestion } from './options';
import { divideOf } from './outlook';
import { lineOfMoves, type Reason, reasonsAgainst } from './reasons';
import { type Line, type Stretch, slideOf, withFollowers } from './turning-point';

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
  readonly reasons: readonly Reason[];
  /** The kind of move that cost the most in the stretch, if the plan does without it. */
  readonly habit?: Habit;
  readonly plan: BetterPlan & { readonly ledger: Ledger };
}

/** An estimate wavers by a tenth or so. A game that was lost did slide somewhere, so less is asked of it. */
const LEAST_DROP = { lost: 0.15, alive: 0.3 };
/** Of a very long game, only so many steps before its end are examined. */
const MOST_STEPS = 200;

const endOf = ({ positions }: Line) => positions[positions.length - 1];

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
  const slide = slideOf(line, chances, won, LEAST_DROP[isLost || isGivenUp ? 'lost' : 'alive']);
  const fatal = hasFatalMove ? withFollowers(line, { from: won, to: lost }) : undefined;
  const left = isGivenUp && won === moves.length ? { from: won, to: won } : undefined;
  const stretch = slide ?? fatal ?? left;
  if (!stretch) return found(undefined);

  const { from, to } = stretch;
  const planned = betterPlanFrom(knowledge, positions[from], moves.at(from));
  if (planned.kind === 'question') return planned;
  const plan = planned.result;
  if (!plan) return found(undefined);
  const alive = positions.slice(from, Math.min(to, won + 1));
  const unjudged = firstQuestion(alive, (position) => optionsQuestion(knowledge, position, 'settle'));
  if (unjudged) return asking(unjudged);

  const planLine = lineOfMoves(
    positions[from],
    plan.turns.flatMap((turn) => turn.moves),
  );
  const played = ledgerOf(positions[from], positions[to]);
  return found({
    kind: slide ? 'slide' : fatal ? 'fatal' : 'left',
    line: chosen.result,
    from,
    to,
    chances,
    lost: isLost ? lost : undefined,
    hasFatalMove,
    played,
    roomBack: roomBack(played, positions.slice(to + 1)),
    reasons: reasonsAgainst(
      { positions: positions.slice(from, to + 1), moves: moves.slice(from, to) },
      planLine,
    ),
    habit: habitIn(knowledge, line, { from, to: from + alive.length }, chances, planLine),
    plan: { ...plan, ledger: ledgerOf(positions[from], endOf(planLine)) },
  });
}

function habitIn(
  knowledge: Knowledge,
  { positions, moves }: Line,
  { from, to }: Stretch,
  chances: Lesson['chances'],
  plan: Line,
): Habit | undefined {
  const ofPlan = plan.moves.flatMap((move, step) => habitsOf(plan.positions[step], move));
  const costOf = (step: number) => (chances[step] ?? 0) - (chances[step + 1] ?? 0);
  return [...moves.keys()]
    .slice(from, to)
    .filter((step) => costOf(step) > 0)
    .sort((a, b) => costOf(b) - costOf(a))
    .flatMap((step) =>
      tellingHabits(positions[step], moves[step], factOf(knowledge, positions[step]).options ?? []),
    )
    .find((habit) => !ofPlan.includes(habit));
}

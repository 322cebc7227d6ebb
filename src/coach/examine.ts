// Finds the stretch of a game that its lesson is about. docs/review.md has the method.

import { asking, firstQuestion, found, type Working } from './asking';
import { chanceQuestion, chancesAlong } from './chance';
import { type Knowledge, verdictOf } from './knowledge';
import { type Lesson, lessonAt, WAVER } from './lesson';
import { endOf, type Line } from './line';
import { divideOf } from './outlook';
import { bestToCome, type Stretch, slideOf, stretchesBefore, withFollowers } from './turning-point';

/** What is looked at: the game's own line, and then the longest that the player went back on. */
export interface Examined {
  readonly lines: readonly Line[];
  /** The player left it for good, unwon. */
  readonly isGivenUp: boolean;
}

/** A game that was lost did slide somewhere, so less is asked of it. */
const LEAST_DROP = { alive: 0.3, lost: 0.15, slim: 0.04 };
/** Where even the better plan has lower chances than this, the lesson lies earlier: in a `slim` drop, or in a chance that was passed by. */
export const WORTH_TEACHING = 0.25;
/** Of a very long game, only so many steps before its end are examined. */
const MOST_STEPS = 200;

/** The first line that ends in a proved loss, and else the game's own. */
function lineToExamine(knowledge: Knowledge, lines: readonly Line[]): Working<number> {
  for (const [index, line] of lines.entries()) {
    const verdict = verdictOf(knowledge, endOf(line));
    if (!verdict) return asking({ position: endOf(line), mode: 'fast' });
    if (verdict === 'lost') return found(index);
  }
  return found(0);
}

type Point = [Lesson['kind'], Stretch | false | undefined];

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
  const hasFailed = isLost || isGivenUp;
  const hasFatalMove = isLost && lost === won + 1;
  const wasStillOpen = isGivenUp && won === moves.length;
  const lasting = (leastDrop: number) => slideOf(line, chances, won, leastDrop, bestToCome(chances));
  const slide = hasFailed ? lasting(LEAST_DROP.lost) : slideOf(line, chances, won, LEAST_DROP.alive);
  const points: Point[] = slide
    ? [['slide', slide]]
    : [
        ['fatal', hasFatalMove && withFollowers(line, { from: won, to: lost })],
        ['left', wasStillOpen && { from: won, to: won }],
        ['slide', hasFailed && lasting(LEAST_DROP.slim)],
        ...(hasFailed ? stretchesBefore(line, won, first) : []).map((each): Point => ['passed', each]),
      ];
  const facts = { line: chosen.result, chances, lost: isLost ? lost : undefined, hasFatalMove, wasStillOpen };
  let best: Lesson | undefined;
  for (const [kind, stretch] of points) {
    if (!stretch || (best && best.plan.chance >= WORTH_TEACHING)) continue;
    const taught = lessonAt(knowledge, line, stretch, { ...facts, kind });
    if (taught.kind === 'question') return taught;
    if (taught.result && (!best || teachesMore(taught.result, best))) best = taught.result;
  }
  return found(best);
}

/** An earlier place must have more to show than the one where the game ended. */
function teachesMore({ plan, reasons, chances, from, to }: Lesson, later: Lesson): boolean {
  const hasRisen = (chances[to] ?? 0) > (chances[from] ?? 0);
  return plan.chance > later.plan.chance + WAVER && plan.aims.length > 0 && reasons.length > 0 && !hasRisen;
}

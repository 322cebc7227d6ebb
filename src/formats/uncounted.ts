import { play, runLimit } from '../engine/move';
import { isColumn } from '../engine/pile';
import { isEmpty, isWon, type Position, positionKey, runLength } from '../engine/position';
import { isRefusal } from '../engine/refusal';
import { parseMove, resolve, type WrittenMove } from './notation';

/** A wrong count is soon contradicted, so real solutions need a small share of this. */
const MOST_TRIES = 20_000;

/** The counts that a move could have, the longest last. */
function countsFor(position: Position, { from, to }: WrittenMove): (number | undefined)[] {
  if (!isColumn(from) || !isColumn(to) || !isEmpty(position, to)) return [undefined];
  const most = Math.min(runLength(position, from), runLimit(position, to));
  return Array.from({ length: most }, (_, index) => index + 1);
}

/**
 * Freecell Solver's `-sn` does not say how many cards go into an empty column. This gives the moves with counts
 * that win, or else with those that carry them furthest.
 */
export function withCounts(start: Position, words: readonly string[]): string[] {
  interface Step {
    readonly position: Position;
    readonly made: number;
    readonly count?: number;
    readonly before?: Step;
  }
  const open: Step[] = [{ position: start, made: 0 }];
  const seen = new Set<string>();
  let furthest = open[0];
  for (let step = open.pop(); step && seen.size < MOST_TRIES; step = open.pop()) {
    const { position, made } = step;
    const isWin = made === words.length && isWon(position);
    if (made > furthest.made || isWin) furthest = step;
    if (isWin) break;
    const written = parseMove(words[made] ?? '');
    const key = `${made} ${positionKey(position)}`;
    if (!written || seen.has(key)) continue;
    seen.add(key);
    for (const count of countsFor(position, written)) {
      const move = resolve(position, { ...written, count });
      if (!isRefusal(move))
        open.push({ position: play(position, move), made: made + 1, count, before: step });
    }
  }
  const counted = [...words];
  for (let step: Step | undefined = furthest; step; step = step.before)
    if (step.count) counted[step.made - 1] += `v${step.count.toString(16)}`;
  return counted;
}

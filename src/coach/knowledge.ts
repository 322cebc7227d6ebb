import { play } from '../engine/move';
import { isWon, type Position, positionKey } from '../engine/position';
import type { Question, Verdict } from '../engine/verdict';

export interface Fact {
  readonly verdict: Verdict;
  /** The short mode has had its say, so this is fit for a hint. */
  readonly isFinal: boolean;
  /** The length of the short mode's own line from here, or null if it found none. Other lines never change it. */
  readonly par?: number | null;
}

/** Facts about exact positions. The screen looks up only the one it shows, so no answer is ever stale. */
export type Knowledge = ReadonlyMap<string, Fact>;

const WON: Fact = { verdict: { kind: 'winnable', line: [] }, isFinal: true, par: 0 };

export const factOf = (knowledge: Knowledge, position: Position): Fact | undefined =>
  isWon(position) ? WON : knowledge.get(positionKey(position));

/**
 * Files a winning line under every position on its way. A line is replaced only by a shorter one, so each
 * hint leaves a shorter way to the win, and hints can never go round in a circle.
 */
export function learn(knowledge: Knowledge, { position, mode }: Question, verdict: Verdict): Knowledge {
  const facts = new Map(knowledge);
  const file = (at: Position, found: Verdict) => {
    const known = facts.get(positionKey(at));
    const best = known && !improves(found, known.verdict) ? known.verdict : found;
    const length = found.kind === 'winnable' ? found.line.length : null;
    const par = at === position && mode === 'short' ? length : known?.par;
    facts.set(positionKey(at), {
      par,
      verdict: best,
      isFinal: mode === 'short' || best.kind === 'lost' || !!known?.isFinal,
    });
  };
  if (verdict.kind !== 'winnable') file(position, verdict);
  else {
    verdict.line.reduce((at, move, index) => {
      file(at, { kind: 'winnable', line: verdict.line.slice(index) });
      return play(at, move);
    }, position);
  }
  return facts;
}

const improves = (found: Verdict, known: Verdict): boolean =>
  known.kind === 'unknown' ||
  (found.kind === 'winnable' && known.kind === 'winnable' && found.line.length < known.line.length);

import { BadInput, orBadInput } from '../formats/bad-input';
import { parseDealNumber } from '../formats/deal-number';

export const TOTALS = ['won', 'lost', 'streak', 'bestStreak'] as const;
export type Totals = Record<(typeof TOTALS)[number], number>;

function parseCount(text: string): number {
  if (/^\s*[0０]*\s*$/.test(text)) return 0;
  const count = orBadInput(() => parseDealNumber(text));
  if (count instanceof BadInput) throw new BadInput({ kind: 'not-a-count', text: text.trim() });
  return count;
}

/** An earlier program's totals, as typed. A blank is 0, and a best streak that is left out is the current one. */
export function parseTotals(typed: Record<keyof Totals, string>): Totals {
  const [won, lost, streak, best] = TOTALS.map((name) => parseCount(typed[name]));
  const bestStreak = best || streak;
  if (streak > bestStreak) throw new BadInput({ kind: 'streak-over-best' });
  if (bestStreak > won) throw new BadInput({ kind: 'streak-over-wins' });
  return { won, lost, streak, bestStreak };
}

// An earlier program's totals, as the player types them.
import { BadInput, orBadInput } from '../formats/bad-input';
import { parseDealNumber } from '../formats/deal-number';
import type { Figures } from '../record/other-items';

export const TOTALS = ['played', 'won', 'lost', 'streak', 'bestStreak'] as const;
export type TypedTotals = Partial<Record<(typeof TOTALS)[number], string>>;

function parseCount(text = ''): number | undefined {
  if (text.trim() === '') return undefined;
  if (/^[0０]+$/.test(text.trim())) return 0;
  const count = orBadInput(() => parseDealNumber(text));
  if (count instanceof BadInput) throw new BadInput({ kind: 'not-a-count', text: text.trim() });
  return count;
}

/** Any two of played, won and lost give the third. */
function parseResults(typed: TypedTotals): Pick<Figures, 'won' | 'lost'> {
  const [played, typedWon, typedLost] = [typed.played, typed.won, typed.lost].map(parseCount);
  if (played === undefined) return { won: typedWon ?? 0, lost: typedLost ?? 0 };
  if (typedWon === undefined && typedLost === undefined) throw new BadInput({ kind: 'played-alone' });
  const won = typedWon ?? played - (typedLost ?? 0);
  const lost = typedLost ?? played - won;
  if (won < 0 || lost < 0 || won + lost !== played) throw new BadInput({ kind: 'totals-disagree' });
  return { won, lost };
}

/** A blank is 0, and a best streak that is left out is the current one. */
export function parseTotals(typed: TypedTotals): Omit<Figures, 'tables'> {
  const { won, lost } = parseResults(typed);
  const streak = parseCount(typed.streak) ?? 0;
  const bestStreak = parseCount(typed.bestStreak) || streak;
  if (streak > bestStreak) throw new BadInput({ kind: 'streak-over-best' });
  if (bestStreak > won) throw new BadInput({ kind: 'streak-over-wins' });
  return { won, lost, streak, bestStreak };
}

// How a match is decided, and a circle's evening ranked: a win over a loss, then less help, then time.

import { HELP_LEVELS } from '../record/attempt';
import type { SharedResult } from '../record/shared-schema';

/** Time counts in whole seconds, as the clocks show it. */
const secondsOf = ({ time }: SharedResult): number => Math.floor(time / 1000);

export interface Judgement {
  readonly winner: 'first' | 'second' | 'neither';
  readonly by: 'outcome' | 'help' | 'time';
  /** Between the two clocks. */
  readonly seconds: number;
}

export function judge(first: SharedResult, second: SharedResult): Judgement {
  const lead = secondsOf(second) - secondsOf(first);
  const decided = (by: Judgement['by'], margin: number): Judgement => ({
    winner: margin > 0 ? 'first' : margin < 0 ? 'second' : 'neither',
    by,
    seconds: Math.abs(lead),
  });
  if (first.outcome === 'lost' || second.outcome === 'lost')
    return decided('outcome', Number(first.outcome === 'won') - Number(second.outcome === 'won'));
  const lessHelp = HELP_LEVELS.indexOf(second.help) - HELP_LEVELS.indexOf(first.help);
  return lessHelp === 0 ? decided('time', lead) : decided('help', lessHelp);
}

/** For sorting, with the better result first. */
export const compareResults = (a: SharedResult, b: SharedResult): number =>
  ({ first: -1, neither: 0, second: 1 })[judge(a, b).winner];

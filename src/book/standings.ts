// A circle's standings, which follow from the results that its members have shared.

import { monthOf } from '../formats/date';
import type { Friend } from '../record/friend-items';
import type { SharedResult } from '../record/shared-schema';
import { compareResults } from './judging';

export const MOST_MEMBERS = 50;

export interface Member extends Friend {
  /** The first stands for the member. `keys` has these too, after those of the member's links. */
  readonly signingKeys: readonly string[];
  readonly isYou: boolean;
  /** The first attempt at each evening's table, by date. */
  readonly results: Readonly<Record<string, SharedResult>>;
}

export interface Ranked {
  readonly member: Member;
  /** Those who are level share one. Only a winner has one. */
  readonly rank?: number;
}

/** Sorts the rows, and ranks those that `isPlaced`. Rows that are level keep their order. */
function ranked<Row>(
  rows: readonly Row[],
  compare: (a: Row, b: Row) => number,
  isPlaced: (row: Row) => boolean,
): (Row & Pick<Ranked, 'rank'>)[] {
  const sorted = rows.toSorted(compare);
  return sorted.map((row) =>
    isPlaced(row) ? { ...row, rank: sorted.findIndex((other) => compare(other, row) === 0) + 1 } : row,
  ) as (Row & Pick<Ranked, 'rank'>)[];
}

export interface EveningRow extends Ranked {
  readonly result?: SharedResult;
}

/** Ranked as a match is decided. Those who gave up follow, and then those who have not played. */
export const eveningStandings = (members: readonly Member[], date: string): EveningRow[] =>
  ranked<EveningRow>(
    members.map((member) => ({ member, result: member.results[date] })),
    (a, b) =>
      a.result && b.result ? compareResults(a.result, b.result) : Number(!a.result) - Number(!b.result),
    ({ result }) => result?.outcome === 'won',
  );

export interface MonthRow extends Ranked {
  readonly played: number;
  readonly won: number;
  /** Of the wins: those with no help, and the seconds of them all. */
  readonly clean: number;
  readonly seconds: number;
}

/** More evenings won come first, then more of them without help, and then less time. No evening after `last` counts. */
export function monthStandings(members: readonly Member[], month: string, last: string): MonthRow[] {
  const rows = members.map((member) => {
    const results = Object.entries(member.results).flatMap(([date, result]) =>
      monthOf(date) === month && date <= last ? result : [],
    );
    const wins = results.filter(({ outcome }) => outcome === 'won');
    return {
      member,
      played: results.length,
      won: wins.length,
      clean: wins.filter(({ help }) => help === 'none').length,
      seconds: wins.reduce((sum, { time }) => sum + Math.floor(time / 1000), 0),
    };
  });
  return ranked(
    rows,
    (a, b) => b.won - a.won || b.clean - a.clean || a.seconds - b.seconds,
    ({ won }) => won > 0,
  );
}

import { LAST_DEAL } from '../engine/deal';
import { TABLE_WORDS } from './deal-number';

/** The first and the last of some tables in a row. */
export type DealRange = [first: number, last: number];

export function joinRanges(ranges: readonly DealRange[]): DealRange[] {
  const joined: DealRange[] = [];
  for (const [first, last] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const latest = joined.at(-1);
    if (latest && first <= latest[1] + 1) latest[1] = Math.max(latest[1], last);
    else joined.push([first, last]);
  }
  return joined;
}

export function withoutRanges(ranges: readonly DealRange[], unwanted: readonly DealRange[]): DealRange[] {
  const gaps = joinRanges(unwanted).reverse();
  const kept: DealRange[] = [];
  for (let [first, last] of joinRanges(ranges)) {
    for (let gap = gaps.at(-1); gap && gap[0] <= last; gap = gaps.at(-1)) {
      if (gap[0] > first) kept.push([first, gap[0] - 1]);
      first = Math.max(first, gap[1] + 1);
      // A gap that reaches past this range may cut the next one too.
      if (gap[1] > last) break;
      gaps.pop();
    }
    if (first <= last) kept.push([first, last]);
  }
  return kept;
}

/** How many tables they hold, up to a highest one. */
export const countDeals = (ranges: readonly DealRange[], highest = Number.POSITIVE_INFINITY): number =>
  ranges.reduce((sum, [first, last]) => sum + Math.max(Math.min(last, highest) - first + 1, 0), 0);

export const makeRanges = (ranges: readonly DealRange[]): string =>
  ranges.map(([first, last]) => (first === last ? String(first) : `${first}-${last}`)).join(', ');

/** `ms` is how PySolFC names Microsoft's deals, and `.0` is how a spreadsheet may write a whole number. */
const MARKS = new RegExp(`(?:${TABLE_WORDS}|no|nr|ms)\\.?(?=[ #]*\\d)|[#"]|\\.00?(?!\\d)|\\.$`, 'gi');
const DASH = / ?(?:[-‐‑–—−~]|\.{2,}|\b(?:to|through)\b) ?/gi;
/** PySolFC's own shuffles have twenty digits, even with leading zeros, and are none of our tables. */
const RANGE = /^(\d{1,10})(?:-(\d{1,10}))?$/;

/** Nothing, unless the text is all numbers and ranges. A range may run backward. */
export function parseRanges(text: string): DealRange[] | undefined {
  const words = text
    .replace(DASH, '-')
    .replace(MARKS, ' ')
    .replace(/- +/g, '-')
    .split(/[ ,;|&、]|\band\b/i);
  const ranges = words.filter(Boolean).map((word): DealRange => {
    const [, first, last = first] = RANGE.exec(word) ?? [];
    return [Number(first), Number(last)];
  });
  return ranges.length > 0 && ranges.flat().every((deal) => deal >= 1 && deal <= LAST_DEAL)
    ? ranges
    : undefined;
}

/** With plain digits and single spaces, and without any thousands mark but the comma. */
export const tidied = (text: string): string =>
  text
    .replace(/(?<=\p{Nd})[.．'’\u00a0\u202f\u2009](?=\p{Nd}{3}(?!\p{Nd}))/gu, '')
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim();

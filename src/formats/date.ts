import { BadInput } from './bad-input';

export const DAY_MS = 86_400_000;

/** Dates are written `2026-12-25`, and counted in UTC, where no day is longer than another. */
export const dayNumber = (date: string): number => Date.parse(`${date}T00:00:00Z`) / DAY_MS;
export const dateOfDay = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** The date on the player's own calendar. */
export const localDate = (moment: Date): string =>
  dateOfDay(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS);

export const daysAfter = (date: string, days: number): string => dateOfDay(dayNumber(date) + days);

/** Months are written `2026-12`. */
export const monthOf = (date: string): string => date.slice(0, 7);
export const monthBefore = (month: string): string => monthOf(daysAfter(`${month}-01`, -1));

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayNumber(text)) && dateOfDay(dayNumber(text)) === text;

export function parseDate(text: string): string {
  const date = text
    .normalize('NFKC')
    .trim()
    .replace(/-(\d)\b/g, '-0$1');
  if (!isDate(date)) throw new BadInput({ kind: 'not-a-date', text });
  return date;
}

import { dateOfDay, dayNumber } from '../../formats/date';

/** A month is written `2026-12`. */
export const monthAfter = (month: string, months: number): string =>
  new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5, 7)) - 1 + months))
    .toISOString()
    .slice(0, 7);

export const datesIn = (month: string): string[] =>
  Array.from({ length: 31 }, (_, day) => dateOfDay(dayNumber(`${month}-01`) + day)).filter((date) =>
    date.startsWith(month),
  );

import { locale, say } from './say';

export const numberText = (number: number): string => number.toLocaleString(locale());

export const changeText = (number: number): string =>
  number.toLocaleString(locale(), { signDisplay: 'always' });
export const percentText = (share: number): string => share.toLocaleString(locale(), { style: 'percent' });

export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const two = (value: number) => String(value).padStart(2, '0');
  return hours > 0 ? `${hours}:${two(minutes)}:${two(seconds % 60)}` : `${minutes}:${two(seconds % 60)}`;
}

const DATE_FORMS = {
  short: { day: 'numeric', month: 'short' },
  shortWithYear: { day: 'numeric', month: 'short', year: 'numeric' },
  long: { day: 'numeric', month: 'long' },
  month: { month: 'long', year: 'numeric' },
  shortMonth: { month: 'short' },
  weekday: { weekday: 'short' },
} as const;

/** Making a format costs far more than using one. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** `date` is written `2026-12-25`. */
export function dateText(date: string, form: keyof typeof DATE_FORMS = 'short'): string {
  const format =
    dateFormats.get(locale() + form) ??
    new Intl.DateTimeFormat(locale(), { ...DATE_FORMS[form], timeZone: 'UTC' });
  dateFormats.set(locale() + form, format);
  if (!date.endsWith('-01')) return format.format(new Date(date));
  // Intl knows no "1er janvier".
  const parts = format.formatToParts(new Date(date));
  return parts.map(({ type, value }) => (type === 'day' ? say('first-of-month') : value)).join('');
}

/** `plain` only parts the items. */
export const listText = (items: Iterable<string>, manner: 'and' | 'or' | 'plain'): string =>
  manner === 'plain'
    ? [...items].join(say('list-gap'))
    : new Intl.ListFormat(locale(), { type: manner === 'or' ? 'disjunction' : 'conjunction' }).format(items);

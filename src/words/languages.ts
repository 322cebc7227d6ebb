import generated from '../../assets/generated/words/languages.json';

/** By code: the language's own name, and the tag that its numbers and dates follow. */
export const LANGUAGES: Readonly<Record<string, { readonly name: string; readonly tag: string }>> = generated;

export const ENGLISH = 'en';

const codeOf = (tag: string): string => tag.trim().toLowerCase().split(/[-_]/)[0];

/** The first of some language tags that the game speaks. */
export const firstSpoken = (tags: readonly string[]): string | undefined =>
  tags.map(codeOf).find((code) => Object.hasOwn(LANGUAGES, code));

/** From 1 for Monday to 7 for Sunday, as in the region of the browser's own tag for this language. */
export function firstDayOfWeek(language: string, browserTags: readonly string[]): number {
  const locale: Intl.Locale & { getWeekInfo?: () => { firstDay: number }; weekInfo?: { firstDay: number } } =
    new Intl.Locale(browserTags.find((tag) => codeOf(tag) === language) ?? LANGUAGES[language].tag);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

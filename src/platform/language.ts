import type { Bus } from '../app/bus';
import type { WebStorage } from '../storage/web-storage';
import { ENGLISH, firstSpoken } from '../words/languages';
import { speak } from '../words/say';

const FILES = import.meta.glob<string>('../../assets/generated/words/words-*.json', {
  eager: true,
  query: '?url',
  import: 'default',
});
const KEY = 'language';
/** The table does not wait longer for its words, and changes to them when they come. */
const PATIENCE_MS = 5000;

async function sourceOf(language: string): Promise<string | undefined> {
  if (language === ENGLISH) return undefined;
  const response = await fetch(FILES[`../../assets/generated/words/words-${language}.json`]);
  return response.json();
}

/** Speaks the language of a link, else of the settings, else of the browser. Resolves once the first has come. */
export function followLanguage({ state, dispatch, subscribe }: Bus, tab: WebStorage): Promise<unknown> {
  const kept = tab.get(KEY);
  if (kept && !state().linkLanguage) dispatch({ type: 'link-language', language: kept });
  let wanted = ENGLISH;
  let linked = kept;
  let hasFailed = false;
  const follow = async (isBackOnline = false) => {
    const { linkLanguage, settings, hasLanguageFailed } = state();
    if (linkLanguage !== linked) {
      linked = linkLanguage;
      if (linked) tab.set(KEY, linked);
      else tab.remove(KEY);
    }
    const language = firstSpoken([linkLanguage ?? '', settings.language, ...navigator.languages]) ?? ENGLISH;
    const isRetry = hasFailed && (isBackOnline || !hasLanguageFailed);
    if (language === wanted && !isRetry) return;
    wanted = language;
    hasFailed = false;
    const source = await sourceOf(language).catch(() => null);
    if (language !== wanted) return;
    hasFailed = source === null;
    if (source !== null) speak(language, source);
    dispatch(hasFailed ? { type: 'language-failed' } : { type: 'spoken', language });
  };
  subscribe(() => void follow());
  window.addEventListener('languagechange', () => void follow());
  window.addEventListener('online', () => void follow(true));
  return Promise.race([follow(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

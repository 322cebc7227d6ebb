import type { Bus } from '../app/bus';
import { survivesReload } from '../app/state';

/** Gives a function that starts something once, and again only if that has failed. */
export function startOnce<T>(start: () => Promise<T>): () => Promise<T> {
  let starting: Promise<T> | undefined;
  return () => {
    starting ??= start().catch((error: unknown) => {
      starting = undefined;
      throw error;
    });
    return starting;
  };
}

/** The page as the server has it now, if it answers. */
const fetchPage = (): Promise<string | undefined> =>
  fetch('./', { cache: 'no-store' })
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);

/**
 * Reloads the page for code that would not come, where that loses nothing and brings back the wanted screen, and says whether it does so. A
 * deployment may have removed the file, and some browsers remember a failed import until the page is loaded again.
 */
export async function reloadForCode({ state }: Bus, isRetry: boolean): Promise<boolean> {
  const page = survivesReload(state()) && (await fetchPage());
  const script = document.querySelector('script[src]')?.getAttribute('src') ?? '';
  if (!page || (page.includes(script) && !isRetry)) return false;
  location.reload();
  return true;
}

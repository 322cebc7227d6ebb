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

/** How long a sync's code that did not come is left before it is tried again. */
export const RETRY_MS = 15_000;

/** Resolves once a worker has answered its first call. If its script does not come, it is ended, and this rejects. */
export const started = (worker: Worker, firstCall: Promise<unknown>): Promise<unknown> =>
  new Promise((resolve, reject) => {
    worker.onerror = reject;
    firstCall.then(resolve, resolve);
  }).catch((error: unknown) => {
    worker.terminate();
    throw error;
  });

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

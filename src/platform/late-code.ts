import type { Bus } from '../play/bus';
import { openSheet } from '../play/command';
import { survivesReload } from '../play/state';
import type { WebStorage } from '../storage/web-storage';

const KEY = 'reopen';
const SHEETS = ['menu', 'keys', 'number', 'win', 'learn', 'puzzles', 'settings'] as const;

/** The page as the server has it now, if it answers. */
const fetchPage = (): Promise<string | undefined> =>
  fetch('./', { cache: 'no-store' })
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);

/**
 * Reloads the page for code that would not come, where that loses nothing, and says whether it does so. A
 * deployment may have removed the file, and some browsers remember a failed import until the page is loaded again.
 */
export async function reloadForCode({ state }: Bus, tab: WebStorage, isRetry: boolean): Promise<boolean> {
  const page = survivesReload(state()) && (await fetchPage());
  const script = document.querySelector('script[src]')?.getAttribute('src') ?? '';
  if (!page || (page.includes(script) && !isRetry)) return false;
  tab.set(KEY, state().sheet?.name ?? '');
  location.reload();
  return true;
}

/** Opens the sheet for which the page was reloaded. */
export function reopenSheet({ dispatch }: Bus, tab: WebStorage): void {
  const name = SHEETS.find((each) => each === tab.get(KEY));
  tab.remove(KEY);
  if (name) dispatch(openSheet({ name }));
}

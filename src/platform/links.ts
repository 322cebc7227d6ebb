import { askFor, CLOSE_SCREENS, openScreen } from '../activities/activity';
import type { Bus } from '../app/bus';
import { until } from '../app/bus';
import { LINKED_SCREENS, type Screen, screenForCode } from '../contract/screen';
import { BadInput, orBadInput } from '../formats/bad-input';
import { codeOfLink, isPrivateLink, languageOfLink, parseLink, screenOfLink } from '../links/link';

const SCREEN_NAMES = Object.keys(LINKED_SCREENS) as (keyof typeof LINKED_SCREENS)[];

const plainAddress = (isPrivate: boolean): string =>
  location.pathname + location.search + (isPrivate ? '#private' : '');

export const opensPrivately = (): boolean => isPrivateLink(location.hash);

/** Private play is decided as the page loads, before anything can be written. It starts at the table. */
export function reloadPrivately(isPrivate: boolean): void {
  history.replaceState(null, '', plainAddress(isPrivate));
  location.reload();
}

function screenFor(fragment: string): Screen | undefined {
  for (const kind of ['devices', 'circle'] as const) {
    const text = codeOfLink(kind, fragment);
    if (text !== undefined) return screenForCode(kind, text);
  }
  const name = screenOfLink(fragment, SCREEN_NAMES);
  return name && LINKED_SCREENS[name];
}

/** Takes in the link in the address bar, if there is one, and clears it from there. */
export async function takeInLink(bus: Bus): Promise<void> {
  const { state, dispatch } = bus;
  const fragment = location.hash;
  if (opensPrivately() && !state().isPrivate) return location.reload();
  history.replaceState(history.state, '', plainAddress(state().isPrivate));
  const language = languageOfLink(fragment);
  if (language) dispatch({ type: 'link-language', language });
  const link = orBadInput(() => ({ request: parseLink(fragment), screen: screenFor(fragment) }));
  if (link instanceof BadInput)
    return dispatch({ type: 'report', report: { kind: 'fault', fault: link.fault } });
  if (link.request || link.screen) dispatch(CLOSE_SCREENS);
  if (link.request) dispatch(askFor(link.request));
  if (!link.screen) return;
  // A table that arrives closes every screen.
  if (state().request) await until(bus, ({ request }) => !request);
  dispatch(openScreen(link.screen));
}

import { BadInput, orBadInput } from '../formats/bad-input';
import { isPrivateLink, languageOfLink, parseLink, screenOfLink } from '../links/link';
import { type Bus, until } from '../play/bus';
import { askFor, openSheet } from '../play/command';
import { LINKED_SCREENS } from '../play/sheet';

const SCREEN_NAMES = Object.keys(LINKED_SCREENS) as (keyof typeof LINKED_SCREENS)[];

const showFragment = (isPrivate: boolean) =>
  history.replaceState(null, '', location.pathname + location.search + (isPrivate ? '#private' : ''));

export const opensPrivately = (): boolean => isPrivateLink(location.hash);

/** Private play is decided as the page loads, before anything can be written. */
export function reloadPrivately(isPrivate: boolean): void {
  showFragment(isPrivate);
  location.reload();
}

/** Takes in the link in the address bar, now and whenever it changes, and clears it from there. */
export function followLinks(bus: Bus): void {
  const { state, dispatch } = bus;
  const takeIn = async () => {
    if (opensPrivately() && !state().isPrivate) return location.reload();
    const link = orBadInput(() => ({
      request: parseLink(location.hash),
      screen: screenOfLink(location.hash, SCREEN_NAMES),
    }));
    const language = languageOfLink(location.hash);
    if (language) dispatch({ type: 'link-language', language });
    showFragment(state().isPrivate);
    if (link instanceof BadInput)
      return dispatch({ type: 'report', report: { kind: 'fault', fault: link.fault } });
    if (link.request) dispatch(askFor(link.request));
    if (!link.screen) return;
    // A table that arrives closes every sheet.
    await until(bus, ({ request }) => !request);
    dispatch(openSheet(LINKED_SCREENS[link.screen]));
  };
  window.addEventListener('hashchange', takeIn);
  void takeIn();
}

import { isPrivateLink, languageOfLink, parseLink } from '../club/link';
import { BadInput, orBadInput } from '../formats/bad-input';
import type { Bus } from '../play/bus';
import { askFor } from '../play/command';

const showFragment = (isPrivate: boolean) =>
  history.replaceState(null, '', location.pathname + location.search + (isPrivate ? '#private' : ''));

export const opensPrivately = (): boolean => isPrivateLink(location.hash);

/** Private play is decided as the page loads, before anything can be written. */
export function reloadPrivately(isPrivate: boolean): void {
  showFragment(isPrivate);
  location.reload();
}

/** Takes in the link in the address bar, now and whenever it changes, and clears it from there. */
export function followLinks({ state, dispatch }: Bus): void {
  const takeIn = () => {
    if (opensPrivately() && !state().isPrivate) return location.reload();
    const request = orBadInput(() => parseLink(location.hash));
    const language = languageOfLink(location.hash);
    if (language) dispatch({ type: 'link-language', language });
    showFragment(state().isPrivate);
    if (request instanceof BadInput)
      dispatch({ type: 'report', report: { kind: 'fault', fault: request.fault } });
    else if (request) dispatch(askFor(request));
  };
  window.addEventListener('hashchange', takeIn);
  takeIn();
}

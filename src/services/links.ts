import { isPrivateLink, parseLink } from '../club/link';
import { attempt, BadInput } from '../formats/bad-input';
import type { Bus } from '../play/bus';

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
    const order = attempt(() => parseLink(location.hash));
    showFragment(state().isPrivate);
    if (order instanceof BadInput) dispatch({ type: 'report', text: order.message });
    else if (order) dispatch({ type: 'order', order });
  };
  window.addEventListener('hashchange', takeIn);
  takeIn();
}

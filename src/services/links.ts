import { parseLink } from '../club/link';
import { attempt, BadInput } from '../engine/bad-input';
import type { Dispatch } from '../play/command';

/** Takes in the link in the address bar, now and whenever it changes, and clears it from there. */
export function followLinks(dispatch: Dispatch): void {
  const takeIn = () => {
    if (!location.hash) return;
    const order = attempt(() => parseLink(location.hash));
    history.replaceState(null, '', location.pathname + location.search);
    if (order instanceof BadInput) dispatch({ type: 'report', text: order.message });
    else if (order) dispatch({ type: 'order', order });
  };
  window.addEventListener('hashchange', takeIn);
  takeIn();
}

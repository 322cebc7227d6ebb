import type { Bus } from '../../app/bus';
import { membershipsOf } from '../../book/memberships';
import type { Autosave } from '../../storage/autosave';
import type { Device } from '../../storage/device';
import { hasCircles } from '../../storage/stored-circles';
import { RETRY_MS, startOnce } from '../late-code';
import type { Circling } from './circling';

/** Fetches the code for circles, if that is not here yet. Rejects if it does not come. */
export type StartCircling = () => Promise<Circling>;

/** Starts to sync as soon as this book is in a circle, by any tab or device. Until then it fetches and sends nothing. */
export function followCircles(
  bus: Bus,
  autosave: Autosave,
  { database, news, watch }: Device,
): StartCircling | undefined {
  if (!database) return undefined;
  let circling: Circling | undefined;
  let retry: number | undefined;
  const start = startOnce(async () => {
    const { startCircling } = await import('./sync-circles');
    circling = await startCircling(bus, autosave);
    return circling;
  });
  const show = (mark: 'working' | 'failed') =>
    circling || bus.dispatch({ type: 'circles', circles: { mark } });

  function begin(): void {
    clearTimeout(retry);
    if (!bus.state().circles.mark) show('working');
    start().catch(() => {
      show('failed');
      retry = window.setTimeout(begin, RETRY_MS);
    });
  }

  const look = () =>
    hasCircles(database).then(
      (has) => has && begin(),
      () => undefined,
    );
  const latestNews = () => `${news.latest('filed')}/${news.latest('noted')}`;
  let heard = latestNews();
  watch(() => {
    if (heard === latestNews()) return;
    heard = latestNews();
    if (circling) circling.noteChange();
    else void look();
  });
  let { otherItems } = bus.state();
  bus.subscribe((state) => {
    if (circling || state.otherItems === otherItems) return;
    otherItems = state.otherItems;
    if (membershipsOf(otherItems).length > 0) begin();
  });
  void look();
  return start;
}

import { afterEach, expect, test, vi } from 'vitest';
import { scheduleRounds } from '../../src/platform/devices/schedule';
import { headless } from '../support/headless';

afterEach(() => vi.useRealTimers());

/** A linked table whose rounds end at once, in the standing that `relay` gives. */
function scheduled() {
  vi.useFakeTimers();
  vi.stubGlobal('window', Object.assign(new EventTarget(), { setTimeout }));
  const table = headless();
  const show = (standing) => table.dispatch({ type: 'sync', sync: { standing } });
  const relay = { standing: 'synced' };
  const start = performance.now();
  const seconds = [];
  const syncing = {
    standing: () => table.state().sync.standing,
    async round() {
      const hasSent = table.state().sync.standing === 'working';
      seconds.push((performance.now() - start) / 1000);
      show(relay.standing);
      return { hasSent };
    },
  };
  show('synced');
  const onDue = scheduleRounds(table, syncing);
  return {
    relay,
    seconds,
    wait: (time) => vi.advanceTimersByTimeAsync(time * 1000),
    setHidden: (isHidden) => table.dispatch({ type: 'visibility', isHidden }),
    move() {
      show('working');
      onDue();
    },
  };
}

test('a page in view polls, and a hidden one waits until it is shown', async () => {
  const { seconds, wait, setHidden } = scheduled();
  await wait(15);
  setHidden(true);
  await wait(600);
  setHidden(false);
  expect(seconds).toEqual([0, 7, 14, 15, 615]);
});

test('a first move goes at once, quick ones go together, and the last goes as the page is put away', async () => {
  const { seconds, wait, move, setHidden } = scheduled();
  for (let count = 0; count < 8; count++) {
    await wait(1);
    move();
  }
  setHidden(true);
  expect(seconds).toEqual([0, 1.25, 6.25, 8]);
});

test('a relay that says no is left alone for a minute, and a network that returns is tried at once', async () => {
  const { seconds, wait, relay } = scheduled();
  relay.standing = 'full';
  await wait(70);
  window.dispatchEvent(new Event('online'));
  expect(seconds).toEqual([0, 7, 67, 70]);
});

test.each(['unlinked', 'asking'])('no round follows one that ends as %s', async (standing) => {
  const { seconds, wait, relay } = scheduled();
  relay.standing = standing;
  await wait(600);
  expect(seconds).toEqual([0, 7]);
});

// Script time and draw calls for each frame, on WebGL, beside a bare Pixi scene in the same browser.
import { CASCADES } from '../../src/contract/looks';
import { boardLink, SORTED } from '../../tests/support/boards';
import { countWhileIdle, installCounters } from '../../tests/support/counters';
import { Finger } from '../../tests/support/finger';

import { withBareScene, withGame } from './browser';
import { median, percentile } from './figures';

const ROUNDS = 9;
/** The CPU at full speed, and slowed to that of a cheap phone. */
const SLOWDOWNS = [1, 4];

/** Sums the time in animation-frame callbacks and pointer listeners, frame by frame, in `window.frameLog`. */
function installStopwatch() {
  window.frameLog = [];
  let stamp = 0;
  let pending = 0;
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (time !== stamp) window.frameLog.push({ script: 0, draws: 0 });
      const start = performance.now();
      const draws = window.counts.draws;
      const frame = window.frameLog.at(-1);
      callback(time);
      frame.script += performance.now() - start + pending;
      frame.draws += window.counts.draws - draws;
      stamp = time;
      pending = 0;
    });
  let began = 0;
  addEventListener(
    'pointermove',
    () => {
      began = performance.now();
    },
    true,
  );
  addEventListener('pointermove', () => {
    pending += performance.now() - began;
  });
}

async function framesOf(page, act) {
  await page.evaluate(() => window.frameLog.splice(0));
  await act();
  return (await page.evaluate(() => window.frameLog.slice(1))).filter(({ draws }) => draws > 0);
}

/** How many frames pass between a key and the first draw. */
const framesUntilDrawn = () =>
  new Promise((resolve) => {
    const onKey = () => {
      const draws = window.counts.draws;
      const check = (frames) =>
        requestAnimationFrame(() => (window.counts.draws > draws ? resolve(frames) : check(frames + 1)));
      check(1);
    };
    addEventListener('keydown', onKey, { once: true });
  });

export const measure = (report) => withBareScene((bareUrl) => measureBeside(bareUrl, report));

async function measureBeside(bareUrl, report) {
  const rounds = [];

  await withGame(
    async (sit) => {
      const table = await sit({ hasTouch: true });
      const { page } = table;
      await page.addInitScript(installCounters);
      await page.addInitScript(installStopwatch);
      const passFrames = (count) =>
        page.waitForFunction((wanted) => window.frameLog.length > wanted, count, { polling: 100 });
      const session = await page.context().newCDPSession(page);
      for (const rate of Array(ROUNDS).fill(SLOWDOWNS).flat()) {
        const logs = { rate };
        rounds.push(logs);
        await page.goto(bareUrl);
        await session.send('Emulation.setCPUThrottlingRate', { rate });
        await passFrames(60);
        logs.bare = await framesOf(page, () => passFrames(120));
        await table.open(boardLink(SORTED));
        await session.send('Emulation.setCPUThrottlingRate', { rate });
        const finger = await Finger.on(page);
        const start = await table.centre(table.card('4D'));
        await finger.down(start);
        const circle = async () => {
          for (let step = 0; step < 120; step++) {
            await finger.move(
              { x: start.x + 120 + 100 * Math.sin(step / 8), y: start.y - 100 * Math.cos(step / 8) },
              16,
            );
          }
        };
        logs.drag = await framesOf(page, circle);
        await finger.cancel();
        await table.rest();
        for (const cascade of CASCADES) {
          await page.evaluate(
            (chosen) => localStorage.setItem('freecell.settings', JSON.stringify({ cascade: chosen })),
            cascade,
          );
          await page.goto('about:blank');
          await table.open(boardLink(SORTED));
          await session.send('Emulation.setCPUThrottlingRate', { rate });
          logs[`cascade, ${cascade}`] = await framesOf(page, () => table.keys('f').then(() => table.rest()));
        }
      }
      await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      await page.goto('about:blank');
      await table.open('#deal=6729&moves=2h+8h');
      const waiting = page.evaluate(framesUntilDrawn);
      await page.evaluate(() => undefined);
      await table.keys('z');
      report('frames from a key to its first draw (1)', await waiting, (await waiting) === 1);
      const { frames, draws, drawsEver } = await countWhileIdle(table);
      report(
        'idle, with the clock running',
        `${frames} frames, ${draws} draw calls`,
        drawsEver > 0 && frames + draws === 0,
      );
    },
    { webgl: true },
  );

  const times = (frames) => frames.map(({ script }) => script);
  for (const slowdown of SLOWDOWNS) {
    const own = rounds.filter(({ rate }) => rate === slowdown);
    const all = (name) => own.flatMap((round) => round[name]);
    const spread = (name) =>
      `median ${median(times(all(name))).toFixed(2)} ms, 95th percentile ${percentile(times(all(name)), 0.95).toFixed(2)} ms`;
    report(`CPU slowed ${slowdown}×, bare scene`, spread('bare'));
    for (const name of [...CASCADES.map((cascade) => `cascade, ${cascade}`), 'drag']) {
      const ratios = own.map((round) => median(times(round[name])) / median(times(round.bare)));
      const most = Math.max(...all(name).map(({ draws }) => draws));
      const runs = ratios.map((ratio) => ratio.toFixed(2)).join(', ');
      report(
        `  ${name} (1.3 × bare)`,
        `${spread(name)}, ratio ${median(ratios).toFixed(2)} as the median of ${runs}`,
        median(ratios) <= 1.3,
      );
      report(`  ${name}, most draw calls (5)`, most, most > 0 && most <= 5);
    }
  }
}

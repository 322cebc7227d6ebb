// A cold visit on a slow network and a slow CPU, beside the bare Pixi scene.
import { installCounters } from '../../tests/support/counters';
import { withBareScene, withGame } from './browser';
import { median } from './figures';

const ROUNDS = 7;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

/** Makes a move as soon as the game has a table, and notes when the first frame after that has been drawn. */
function installStopwatch(isGame) {
  const request = window.requestAnimationFrame;
  let isReady = !isGame;
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-table]')) return;
    observer.disconnect();
    window.laidAt = performance.now();
    for (const key of '2h') window.dispatchEvent(new KeyboardEvent('keydown', { key }));
    window.counts.draws = 0;
    isReady = !!document.querySelector('[data-pile="hs"] [data-card="AS"]');
  }).observe(document, { childList: true, subtree: true });
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      callback(time);
      if (isReady && window.counts.draws > 0) window.drawnAt ??= performance.now();
    });
}

async function coldVisit(sit, url, isGame) {
  const { page } = await sit({ hasTouch: true });
  await page.addInitScript(installCounters);
  await page.addInitScript(installStopwatch, isGame);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction(() => window.drawnAt, null, { polling: 250 });
  const times = await page.evaluate(() => ({
    laid: window.laidAt,
    drawn: window.drawnAt,
    painted: performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
  }));
  await page.context().close();
  return times;
}

export async function measure(report) {
  const rounds = [];
  await withBareScene((bareUrl) =>
    withGame(
      async (sit) => {
        for (let round = 0; round < ROUNDS; round++)
          rounds.push({
            bare: await coldVisit(sit, bareUrl, false),
            game: await coldVisit(sit, `${process.env.GAME_URL}#deal=6729`, true),
          });
      },
      { webgl: true },
    ),
  );
  const middle = (pick) => Math.round(median(rounds.map(pick)));
  const ratios = rounds.map(({ bare, game }) => game.drawn / bare.drawn);
  const painted = middle(({ game }) => game.painted);
  report('bare scene, first frame', `${middle(({ bare }) => bare.drawn)} ms`);
  report(
    'the table takes a move',
    `${middle(({ game }) => game.laid)} ms, ratio ${median(rounds.map(({ bare, game }) => game.laid / bare.drawn)).toFixed(2)}`,
  );
  report(
    'first move drawn (1.15 × bare)',
    `${middle(({ game }) => game.drawn)} ms, ratio ${median(ratios).toFixed(2)} as the median of ${ratios.map((ratio) => ratio.toFixed(2)).join(', ')}`,
    median(ratios) <= 1.15,
  );
  report('the felt and the name (1 s)', `${painted} ms`, painted <= 1000);
}

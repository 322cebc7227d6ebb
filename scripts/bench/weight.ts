// What a first visit fetches, and whether memory stays flat over many games.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { boardLink, SORTED } from '../../tests/support/boards';
import { installCounters } from '../../tests/support/counters';
import { withGame } from './browser';

// The warm-up lets the compiler finish, since its code counts as heap.
const [WARM_UP, GAMES] = [200, 200];

async function download(sit, report) {
  const table = await sit();
  const paths = new Set();
  table.page
    .context()
    .on('request', (request) =>
      paths.add(new URL(request.url()).pathname.split('/freecell/')[1] || 'index.html'),
    );
  await table.open();
  await table.page.evaluate(() => navigator.serviceWorker.ready);
  const size = (files) =>
    Math.round(files.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/${path}`)).length, 0) / 1000);
  const [script, all] = [size([...paths].filter((path) => path.endsWith('.js'))), size([...paths])];
  report('gzipped script, offline cache included (300 kB)', `${script} kB`, script <= 300);
  report('gzipped in all, offline cache included (500 kB)', `${all} kB`, all <= 500);
  await table.page.close();
}

async function endurance(sit, report) {
  const table = await sit({ viewport: { width: 320, height: 480 }, reducedMotion: 'reduce' });
  const { page } = table;
  await page.addInitScript(installCounters);
  await table.open();
  const session = await page.context().newCDPSession(page);
  const playAndWeigh = async (games) => {
    for (let game = 0; game < games; game++) {
      await page.evaluate((link) => location.replace(link), boardLink(SORTED));
      await page.locator('[data-card="AC"]').waitFor();
      await table.keys('1', 'a', 'h');
      await page.locator('[data-hint]').waitFor();
      await table.keys('f');
    }
    await table.rest();
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    return { heap: usedSize / 1e6, textures: await page.evaluate(() => window.counts.textures) };
  };
  const [early, late] = [await playAndWeigh(WARM_UP), await playAndWeigh(GAMES)];
  report(
    `heap over ${GAMES} games (within a tenth)`,
    `${early.heap.toFixed(1)} MB, then ${late.heap.toFixed(1)} MB`,
    late.heap < early.heap * 1.1,
  );
  report('textures', `${early.textures}, then ${late.textures}`, late.textures <= early.textures);
}

export const measure = (report) =>
  withGame(
    async (sit) => {
      await download(sit, report);
      await endurance(sit, report);
    },
    { webgl: true },
  );

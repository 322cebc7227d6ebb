// What a first visit fetches, and whether memory stays flat over many games.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { withGame } from './browser';
import { measureHeap } from './heap';

const sizeOf = (files) =>
  Math.round(files.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/${path}`)).length, 0) / 1000);

/** All that the page and its workers ask for until the network is idle. */
async function fetchedBy(sit, serviceWorkers) {
  const table = await sit({ serviceWorkers });
  const paths = new Set();
  table.page
    .context()
    .on('request', (request) =>
      paths.add(new URL(request.url()).pathname.split('/freecell/')[1] || 'index.html'),
    );
  await table.open();
  await table.page.locator('#root:not([data-undressed])').waitFor();
  if (serviceWorkers === 'allow') await table.page.evaluate(() => navigator.serviceWorker.ready);
  // The first press fetches the sounds, before it has made a move.
  await table.keys('2');
  await table.page.waitForLoadState('networkidle');
  await table.page.waitForFunction(() => window.Howler);
  await table.page.close();
  return [...paths];
}

async function download(sit, report) {
  const first = await fetchedBy(sit, 'block');
  const cached = await fetchedBy(sit, 'allow');
  // Were a worker's requests not heard, the sums would be too small, and pass.
  if (
    !first.some((path) => path.includes('solver-worker')) ||
    !cached.some((path) => path.includes('puzzles'))
  )
    throw new Error('A worker’s files were not counted.');
  const script = sizeOf(first.filter((path) => path.endsWith('.js')));
  const all = sizeOf(first);
  report('gzipped script before the first move (250 kB)', `${script} kB`, script <= 250);
  report('gzipped in all before the first move (500 kB)', `${all} kB`, all <= 500);
  report('what the offline cache adds', `${sizeOf(cached.filter((path) => !first.includes(path)))} kB`);
}

export const measure = (report) =>
  withGame(
    async (sit) => {
      await download(sit, report);
      await measureHeap(sit, report);
    },
    { webgl: true },
  );

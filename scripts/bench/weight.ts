// What a first visit fetches, and whether memory stays flat over many games.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { withGame } from './browser';
import { measureHeap } from './heap';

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
  // Were the service worker's requests not heard, the sums would be too small, and pass.
  if (![...paths].some((path) => path.endsWith('.wav')))
    throw new Error('The offline cache was not counted.');
  const size = (files) =>
    Math.round(files.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/${path}`)).length, 0) / 1000);
  const [script, all] = [size([...paths].filter((path) => path.endsWith('.js'))), size([...paths])];
  report('gzipped script, offline cache included (300 kB)', `${script} kB`, script <= 300);
  report('gzipped in all, offline cache included (500 kB)', `${all} kB`, all <= 500);
  await table.page.close();
}

export const measure = (report) =>
  withGame(
    async (sit) => {
      await download(sit, report);
      await measureHeap(sit, report);
    },
    { webgl: true },
  );

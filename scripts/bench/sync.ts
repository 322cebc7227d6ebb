// Two linked browsers with a book of 50,000 games, against the real command.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecord } from '../../src/record/migrations';
import { bookFile, sampleRecord } from '../../tests/support/records';
import { BIN, bytesIn, filesIn, makeFolder, removeFolder, startServer } from '../../tests/support/serving';
import { withGame } from './browser';
import { mean, median } from './figures';
import { meterFor } from './meter';

const GAMES = 50_000;
/** Enough for a fold of folds. */
const PLAYED = 72;
const PATIENT = { timeout: 600_000 };

/** Wins of different deals, since copies of one would compress to nothing. */
function winsOf(first, count) {
  const lines = execFileSync(process.execPath, [BIN, 'solve', `${first}-${first + count - 1}`, '--json'], {
    maxBuffer: 1e9,
  });
  return String(lines)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

function recordOf({ deal, moves }, index) {
  const noise = createHash('shake256', { outputLength: 500 }).update(String(index)).digest();
  const table = { kind: 'classic', deal };
  const id = noise.toString('base64url').toLowerCase().slice(0, 21);
  let time = 0;
  const clock = moves.map((_, turn) => {
    time += 5 + (noise[turn] % 60);
    return time;
  });
  const won = sampleRecord(index - GAMES, {
    id,
    table,
    turns: moves.join(' '),
    cursor: moves.length,
    time: time * 100,
  });
  return { ...readRecord(won), clock };
}

function noteLongTasks() {
  window.longTasks = [];
  new PerformanceObserver((list) =>
    window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
}

async function deviceAt(sit, server) {
  const table = await sit({ reducedMotion: 'reduce', serviceWorkers: 'block' });
  const meter = await meterFor(server);
  const { page } = table;
  await page.addInitScript(noteLongTasks);
  const standing = (mark) => page.locator(`[data-sync="${mark}"]`).waitFor(PATIENT);
  const idle = () => page.evaluate(() => new Promise(requestIdleCallback));
  return Object.assign(table, {
    standing,
    async open(fragment) {
      await page.goto(meter.url + fragment);
      await table.rest();
    },
    /** Cuts the device off, so that what happens next is left for one sync. */
    async disconnect() {
      await page.context().setOffline(true);
      await page.evaluate(() => dispatchEvent(new Event('online')));
      await standing('failed');
    },
    async measured(work) {
      await idle();
      await page.evaluate(() => window.longTasks.splice(0));
      const { bytes } = meter;
      const start = performance.now();
      await work();
      await standing('synced');
      const seconds = (performance.now() - start) / 1000;
      await idle();
      return { seconds, kb: (meter.bytes - bytes) / 1000, long: await page.evaluate(() => window.longTasks) };
    },
  });
}

const tasksText = (long) =>
  long.length > 0 ? `${long.length}, the longest ${Math.max(...long).toFixed(0)} ms` : 'none';

function reportSyncs(report, who, syncs) {
  const sizes = syncs.map(({ kb }) => kb);
  const over = sizes.filter((kb) => kb >= 20).length;
  const text = [median(sizes), mean(sizes), Math.max(...sizes)].map((kb) => `${kb.toFixed(1)} kB`).join(', ');
  report(
    `${who} a game: median, mean and most (20 kB)`,
    `${text}; ${over} of ${sizes.length} over`,
    over === 0,
  );
  const long = syncs.flatMap((sync) => sync.long);
  report(`${who} a game: long tasks (none)`, tasksText(long), long.length === 0);
}

async function measureDevices(sit, server, folder, report) {
  const book = join(folder, 'book.json');
  const games = winsOf(20_001, GAMES).map(recordOf);
  writeFileSync(book, JSON.stringify({ ...JSON.parse(bookFile([])), version: 3, games }));
  const old = await deviceAt(sit, server);
  const fetched = [];
  old.page.context().on('request', (request) => fetched.push(request.url()));
  await old.open('#screen=backup');
  await old.dialog.locator('input[name="book"]').setInputFiles(book);
  await old.dialog.getByText('Imported').waitFor(PATIENT);
  const isOfSync = (url) => /\/(relay\/|assets\/sync-)/.test(url);
  const unasked = fetched.filter(isOfSync).length;

  const first = await old.measured(() => old.action('link-devices').click());
  const code = await old.page.locator('[data-link-code]').textContent();
  if (!fetched.some(isOfSync)) throw new Error('The requests for syncing were not heard.');
  report('requests for syncing before the link (none)', unasked, unasked === 0);
  const boxes = join(folder, 'boxes');
  const size = `${filesIn(boxes).length} files, ${(bytesIn(boxes).length / 1e6).toFixed(1)} MB`;
  report(`the first sync of ${GAMES} games`, `${first.seconds.toFixed(1)} s, ${size}`);

  const fresh = await deviceAt(sit, server);
  await fresh.open(`#link=${code}`);
  const joining = await fresh.measured(() => fresh.action('link-devices').click());
  await fresh.dialog.getByText(`holds ${GAMES.toLocaleString('en')} games`).waitFor();
  report('a new device has the book (30 s)', `${joining.seconds.toFixed(1)} s`, joining.seconds < 30);
  report('its long tasks meanwhile', tasksText(joining.long));

  await Promise.all([old.toTable(), fresh.toTable()]);
  const sent = [];
  const received = [];
  for (const { deal, moves } of winsOf(1, PLAYED)) {
    await Promise.all([old.disconnect(), fresh.disconnect()]);
    await old.open(`#deal=${deal}`);
    await old.play(moves);
    await old.rest();
    sent.push(await old.measured(() => old.page.context().setOffline(false)));
    received.push(await fresh.measured(() => fresh.page.context().setOffline(false)));
  }
  await fresh.expectRecord(...Array(2).fill((GAMES + PLAYED).toLocaleString('en')));
  reportSyncs(report, 'sending', sent);
  reportSyncs(report, 'receiving', received);
}

export async function measure(report) {
  const folder = makeFolder();
  const server = await startServer(['--data', folder]);
  try {
    await withGame((sit) => measureDevices(sit, server, folder, report));
  } finally {
    await server.stop();
    removeFolder(folder);
  }
}

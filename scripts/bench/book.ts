// Start-up and the club book, with none, 5,000 and 50,000 games stored.
import { sampleRecord, storeInBook } from '../../tests/support/records';
import { withGame } from './browser';
import { median } from './figures';

const [SIZES, ROUNDS, BATCH] = [[0, 5000, 50_000], 7, 5000];

function noteStart() {
  new MutationObserver(() => {
    if (document.querySelector('[data-table]')) window.startedIn ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

/** From pressing Menu on a fresh page until the figures are painted, with no pause on the way. */
async function timeOpening() {
  const start = performance.now();
  const press = (text) =>
    [...document.querySelectorAll('button')].find((each) => each.textContent.startsWith(text)).click();
  press('Menu');
  press('Club book');
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector('dialog').textContent.includes('Win rate'));
  return performance.now() - start;
}

export const measure = (report) =>
  withGame(async (sit) => {
    const profiles = [];
    for (const size of SIZES) {
      const table = await sit({ reducedMotion: 'reduce' });
      await table.page.addInitScript(noteStart);
      await table.open();
      await table.page.evaluate(timeOpening);
      for (let first = 0; first < size; first += BATCH) {
        const sample = (_, index) =>
          sampleRecord(first + index, {
            outcome: index % 7 ? 'won' : 'lost',
            time: 200_000 + ((index * 7919) % 400_000),
          });
        await table.page.evaluate(
          `(${storeInBook})(JSON.parse(${JSON.stringify(JSON.stringify(Array.from({ length: BATCH }, sample)))}))`,
        );
      }
      profiles.push({ size, table, starts: [], openings: [] });
    }
    for (let round = 0; round < ROUNDS; round++) {
      for (const { table, starts, openings } of profiles) {
        await table.page.reload();
        await table.rest();
        starts.push(await table.page.evaluate(() => window.startedIn));
        openings.push(await table.page.evaluate(timeOpening));
      }
    }
    for (const { size, starts, openings } of profiles) {
      const ratio = median(starts) / median(profiles[0].starts);
      report(
        `${size} games, start (within a fifth of none)`,
        `${median(starts).toFixed(0)} ms, ratio ${ratio.toFixed(2)}`,
        ratio < 1.2,
      );
      report(`${size} games, book (1 s)`, `${median(openings).toFixed(0)} ms`, median(openings) < 1000);
    }
  });

// Start-up and the club book, with none, 5,000 and 50,000 games stored. The games begin in version 1, so
// the first opening is timed in the middle of their migration.

import { sampleRecord, storageOfVersion1 } from '../../tests/support/records';
import { writeStorage } from '../../tests/support/stored';
import { withGame } from './browser';
import { median } from './figures';

const SIZES = [0, 5000, 50_000];
const ROUNDS = 15;

function noteStart() {
  new MutationObserver(() => {
    if (document.querySelector('[data-table]')) window.startedIn ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

/** From pressing Menu on a fresh page until the figures are painted, with no pause on the way. */
async function timeOpening() {
  const start = performance.now();
  const find = (text) =>
    [...document.querySelectorAll('button')].find((each) => each.textContent.startsWith(text));
  find('Menu').click();
  while (!find('Club book')) await new Promise((resolve) => setTimeout(resolve));
  find('Club book').click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector('dialog').textContent.includes('Win rate'));
  return performance.now() - start;
}

/** When no bundle of version 1 was left. */
async function timeMigration() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open('freecell'));
  while ((await done(database.transaction('games').objectStore('games').count())) > 0)
    await new Promise((resolve) => setTimeout(resolve, 100));
  database.close();
  return performance.now();
}

const sample = (_, index) =>
  sampleRecord(index, { outcome: index % 7 ? 'won' : 'lost', time: 200_000 + ((index * 7919) % 400_000) });

export const measure = (report) =>
  withGame(async (sit) => {
    const profiles = [];
    for (const size of SIZES) {
      const table = await sit({ reducedMotion: 'reduce' });
      await table.page.addInitScript(noteStart);
      await table.standBy();
      const stored = JSON.stringify(storageOfVersion1(Array.from({ length: size }, sample)));
      await table.page.evaluate(`(${writeStorage})(JSON.parse(${JSON.stringify(stored)}))`);
      await table.open();
      const opening = await table.page.evaluate(timeOpening);
      const migration = await table.page.evaluate(timeMigration);
      report(
        `${size} games of version 1, first opening`,
        `${opening.toFixed(0)} ms, migrated in ${(migration / 1000).toFixed(1)} s`,
      );
      profiles.push({ size, table, starts: [], openings: [] });
    }
    for (let round = 0; round < ROUNDS; round++) {
      for (const { size, table, starts, openings } of profiles) {
        // The book is open from the last round, so this start is the hardest: it wants the book at once.
        await table.page.reload();
        await table.dialog.getByText('Win rate').first().waitFor();
        starts.push(await table.page.evaluate(() => window.startedIn));
        await table.standBy();
        await table.open();
        openings.push(await table.page.evaluate(timeOpening));
        await table.dialog.getByText(`${size.toLocaleString('en')} Played`, { exact: true }).waitFor();
      }
    }
    for (const { size, starts, openings } of profiles) {
      const ratio = median(starts) / median(profiles[0].starts);
      report(
        `${size} games, start (within a tenth of none)`,
        `${median(starts).toFixed(0)} ms, ratio ${ratio.toFixed(2)}`,
        size > 0 ? ratio < 1.1 : undefined,
      );
      report(`${size} games, book (1 s)`, `${median(openings).toFixed(0)} ms`, median(openings) < 1000);
    }
  });

// Plays a few games in a built release, and writes all that it stored to tests/fixtures/storage-<version>.json,
// with the book that it exported. `npm run fixtures -- <folder>` takes the `dist` of any release.
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { boardLink, TALLEST, WIN_6729 } from '../tests/support/boards';
import { puzzle, solutionOf } from '../tests/support/puzzles';
import { asFile, bookFile, sampleRecord } from '../tests/support/records';
import { serveFolder } from '../tests/support/serve-game';
import { readStorage } from '../tests/support/stored';
import { Table } from '../tests/support/table';
import { launchOptions } from './chromium.mjs';

const server = await serveFolder(process.argv[2] ?? 'dist');
process.env.GAME_URL = server.url;
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ reducedMotion: 'reduce' });
// tsx wraps named functions in a helper that the page lacks.
await page.addInitScript('window.__name = (value) => value');
const table = new Table(page);
const giveUp = async () => {
  await table.keys('n');
  await table.button('Deal a new game').click();
};

await table.open();
await table.menu();
await table.dialog.waitFor();
/** Version 1 has its settings in the menu, and no extras. */
const hasLobby = await table.button('Settings').isVisible();
if (hasLobby) await table.button('Settings').press('Enter');
await table.dialog.getByLabel('Four-colour deck').press('Space');
await table.toTable();
if (hasLobby) {
  await table.open('#puzzle=318');
  await table.play(solutionOf(puzzle(318)));
  await table.menu('Club book', 'Bring it');
  await table.dialog.getByLabel('Tables won').fill('1-3000, 3002');
  await page.getByText('3,001 tables').waitFor();
  await table.button('Keep it').press('Enter');
  await table.open();
}
await table.play(WIN_6729);
await table.keys('f');
await table.button('Next table').click();
for (const fragment of ['#deal=2&mode=hard', '#mode=shuffle']) {
  await table.open(fragment);
  await table
    .plate('table')
    .filter({ hasText: fragment.includes('hard') ? 'Hard' : 'Shuffle' })
    .waitFor();
  await table.keys('1', 'a', '2', 'b', 'z', '3', 'b');
  await giveUp();
}
await table.open(boardLink(TALLEST));
await table.keys('1', 'h');
await table.open('#mode=evening&date=2026-12-24');
await table.keys('1', 'a');
await table.open('#deal=6729');
await table.play(WIN_6729.slice(0, 12));
await table.keys('z', 'z');

await table.menu('Club book', /Devices|Export and import/);
const brought = [
  sampleRecord(1, { result: null, turns: '2h 8h', cursor: 2 }),
  sampleRecord(2),
  { id: 'torn' },
];
await table.import(asFile(bookFile(brought)), 'Imported');
const book = await table.export();
const write = (name, value) => writeFileSync(name, `${JSON.stringify(value, null, 1)}\n`);
write(`tests/fixtures/storage-${book.version}.json`, { ...(await page.evaluate(readStorage)), book });
await browser.close();
server.close();

import { DAY_MS } from '../src/formats/date';
import { WIN_6729 } from '../tests/support/boards';
import { beginnersGame, bookOfGames } from '../tests/support/played';
import { asFile, bookFile, sampleRecord } from '../tests/support/records';
import { withGame } from './bench/browser';

const SAMPLES = Array.from({ length: 48 }, (_, index) =>
  sampleRecord(index, {
    outcome: index % 9 === 4 ? 'lost' : 'won',
    time: 192_000 + ((index * 79_193) % 330_000),
    isClean: index % 5 === 0,
  }),
);

await withGame(async (sit) => {
  const take = ({ page }, name) => page.screenshot({ path: `docs/${name}.jpg`, quality: 86 });
  const desk = await sit({ viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' });
  await desk.open();
  await desk.keys('o');
  await desk.press('Turn it on');
  await desk.keys('h');
  await desk.page.locator('[data-hint]').waitFor();
  await take(desk, 'table');

  await desk.menu('Club book', 'Devices');
  await desk.dialog.locator('[type="file"]').setInputFiles(asFile(bookFile(SAMPLES)));
  await desk.page.getByText('Imported').waitFor();
  await desk.button('Record').click();
  await take(desk, 'book');

  await desk.button('Bring it…').click();
  await desk.dialog.getByLabel('Tables won').fill('1-6728, 8001-10950');
  await desk.page.getByText('9,678 tables').waitFor();
  await desk.button('Keep it').press('Enter');
  await desk.button('The Tour').press('Enter');
  await desk.dialog.getByText(/· par/).waitFor();
  await desk.page.evaluate(() => document.activeElement.blur());
  await take(desk, 'tour');

  await desk.toTable();
  await desk.play(WIN_6729.slice(0, 12));
  await desk.menu('Not now');
  await take(desk, 'lobby');

  await desk.toTable();
  await desk.open('#deal=2001&moves=3a+3h+52+17+12+71+4b+4c+42+4h+8h+8d+87+8h+b8+6b&review');
  await desk.page.locator('.summary[aria-busy="false"]').waitFor();
  await desk.keys('w');
  await desk.page.getByRole('heading', { name: 'The turning point' }).waitFor();
  await take(desk, 'review');

  const learner = await sit({ viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' });
  const games = Array.from({ length: 40 }, (_, index) =>
    beginnersGame(index + 1, Date.now() - (40 - index) * DAY_MS),
  );
  await learner.open('#screen=devices');
  await learner.import(asFile(bookOfGames(games)), 'Imported');
  await learner.button('Progress').click();
  await learner.page.locator('.habit-card[aria-busy="false"]').waitFor({ timeout: 300_000 });
  await take(learner, 'progress');
});

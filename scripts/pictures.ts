// Takes the pictures in docs/ from the built game. The club book shows sample games.
import { WIN_6729 } from '../tests/support/boards';
import { bookFile, sampleRecord } from '../tests/support/records';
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
  await desk.keys('o', 'h');
  await desk.page.locator('[data-hint]').waitFor();
  await take(desk, 'table');

  await desk.menu('Club book', 'Export and import');
  const file = { name: 'book.json', mimeType: 'application/json', buffer: Buffer.from(bookFile(SAMPLES)) };
  await desk.dialog.locator('[type="file"]').setInputFiles(file);
  await desk.page.getByText('Imported').waitFor();
  await desk.button('Record').click();
  await take(desk, 'book');

  const phone = await sit({ deviceScaleFactor: 2, reducedMotion: 'reduce' });
  await phone.open(`#deal=6729&moves=${WIN_6729.join('+')}`);
  await phone.menu('Review');
  await phone.page.getByText(/^Moves to win/).waitFor();
  await phone.page
    .getByRole('button', { name: /^Move \d+ cost/ })
    .nth(1)
    .click();
  await take(phone, 'review');
});

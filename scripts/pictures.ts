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

  await desk.keys('Escape');
  await desk.open('#deal=617&moves=83+8a+83+81+8b+8h+b8+2b+3c+27+2d+53+26+28&review');
  await desk.page.locator('.summary[aria-busy="false"]').waitFor();
  await desk.keys('PageUp');
  await desk.page.getByText('Would never move again').waitFor();
  await take(desk, 'review');
});

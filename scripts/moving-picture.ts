// Films docs/motion.webp: a flick, the hint's thread and the cascade. The page's clock is stepped by hand, so no frame is dropped.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { WIN_6729 } from '../tests/support/boards';
import { Finger } from '../tests/support/finger';
import { makeFolder, removeFolder } from '../tests/support/serving';
import { withGame } from './bench/browser';

const FRAME_MS = 50;

const folder = makeFolder();
const frames: string[] = [];

await withGame(async (sit) => {
  const table = await sit({ viewport: { width: 900, height: 580 }, hasTouch: true });
  const { page } = table;
  async function film(milliseconds) {
    for (let left = milliseconds; left > 0; left -= FRAME_MS) {
      await page.clock.runFor(FRAME_MS);
      frames.push(join(folder, `${frames.length}.png`));
      await page.screenshot({ path: frames.at(-1) });
    }
  }
  await page.clock.install();
  await table.open();
  await page.locator('#root:not([data-undressed])').waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await film(400);

  const finger = await Finger.on(page);
  const home = await table.centre(table.pile('hs'));
  await finger.down(await table.centre(table.card('AS')));
  for (const speed of [0.6, 1.2, 1.8]) {
    await finger.stroke(home, 50, speed);
    await film(FRAME_MS);
  }
  await finger.up();
  await film(800);

  await table.keys('h');
  await page.locator('[data-hint]').waitFor({ state: 'attached' });
  await film(1600);

  // The game in between takes as long as a player's would.
  await page.clock.runFor(192_000);
  await table.play(WIN_6729.slice(1));
  await page.clock.runFor(3000);
  await film(400);
  await table.keys('f');
  await film(4600);
});
execFileSync('img2webp', ['-lossy', '-q', '70', '-d', String(FRAME_MS), ...frames, '-o', 'docs/motion.webp']);
removeFolder(folder);

import { launchOptions } from '../../scripts/chromium.mjs';
import { countWhileIdle, installCounters } from '../support/counters';
import { expect, test } from '../support/table';

// Software WebGL is slow, so these tests are few and their window is small.
test.use({ launchOptions: launchOptions({ webgl: true }), viewport: { width: 390, height: 600 } });

test('WebGL draws the table, and then rests', async ({ table, page }) => {
  await page.addInitScript(installCounters);
  await table.open();
  await table.click(table.card('AS'));
  expect(await page.evaluate(() => window.counts.textures)).toBeGreaterThan(0);
  expect(await countWhileIdle(table)).toMatchObject({ frames: 0, draws: 0 });
});

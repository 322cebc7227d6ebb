import { countWhileIdle, installCounters } from '../support/counters';
import { expect, test } from '../support/table';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

test.use({ deviceScaleFactor: 1.5, viewport: { width: 1000, height: 700 } });

test('an idle table draws nothing while its clock runs', async ({ table, page }) => {
  await page.addInitScript(installCounters);
  await table.open();
  await table.click(table.card('AS'));
  const { frames, draws, drawsEver } = await countWhileIdle(table);
  expect({ frames, draws }).toEqual({ frames: 0, draws: 0 });
  expect(drawsEver).toBeGreaterThan(52);
});

test('the buffer matches device pixels, also after a zoom', async ({ table, page }) => {
  const buffer = () => page.locator('#root > canvas').evaluate(({ width, height }) => [width, height]);
  await table.open();
  expect(await buffer()).toEqual([1500, 1050]);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 500,
    height: 800,
    deviceScaleFactor: 2.5,
    mobile: false,
  });
  await expect.poll(buffer).toEqual([1250, 2000]);
  await table.click(table.card('AS'));
  await table.expectMoves(1);
});

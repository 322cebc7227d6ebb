import { countWhileIdle, installCounters } from '../support/counters';
import { expect, Table, test } from '../support/table';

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

/** Runs in the page. The box round all that is bright in a picture. */
async function inkOf(bytes) {
  const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const brush = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
  brush.drawImage(picture, 0, 0);
  const { data, width } = brush.getImageData(0, 0, picture.width, picture.height);
  const bright = [...Array(data.length / 4).keys()].filter((pixel) => data[4 * pixel] > 110);
  const across = bright.map((pixel) => pixel % width);
  const down = bright.map((pixel) => Math.floor(pixel / width));
  return [Math.min(...across), Math.min(...down), Math.max(...across), Math.max(...down)];
}

test('a button’s icon and label have the same size on a dense screen', async ({ browser }) => {
  const inkAt = async (deviceScaleFactor) => {
    const page = await browser.newPage({ deviceScaleFactor, viewport: { width: 390, height: 500 } });
    const table = new Table(page);
    await table.open();
    await page.locator('#root:not([data-undressed])').waitFor();
    const picture = await table.button('Restart').screenshot({ scale: 'css' });
    const ink = await page.evaluate(inkOf, [...picture]);
    await page.close();
    return ink;
  };
  const plain = await inkAt(1);
  const dense = await inkAt(3);
  expect(Math.max(...dense.map((edge, index) => Math.abs(edge - plain[index])))).toBeLessThanOrEqual(2);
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

import { launchOptions } from '../../scripts/chromium.mjs';
import { countWhileIdle, installCounters } from '../support/counters';
import { expect, test } from '../support/table';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

// Software WebGL is slow, so these tests are few and their window is small.
test.use({ launchOptions: launchOptions({ webgl: true }), viewport: { width: 390, height: 600 } });

test('WebGL draws the table, and then rests', async ({ table, page }) => {
  await page.addInitScript(installCounters);
  await table.open();
  await table.click(table.card('AS'));
  expect(await page.evaluate(() => window.counts.textures)).toBeGreaterThan(0);
  expect(await countWhileIdle(table)).toMatchObject({ frames: 0, draws: 0 });
});

test('the picture is the same after two losses of the context, with no frame between them', async ({
  table,
  page,
}) => {
  await table.open();
  const before = await table.picture();
  await page.locator('#root > canvas').evaluate(async (canvas) => {
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    // A restore is refused until the loss has been heard by every listener.
    const heard = (type) =>
      new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
    const restore = () => {
      extension.restoreContext();
      return heard('webglcontextrestored');
    };
    extension.loseContext();
    await heard('webglcontextlost');
    // The frame that the first restore asks for then finds neither a context nor its shaders.
    canvas.addEventListener('webglcontextrestored', () => extension.loseContext(), { once: true });
    await Promise.all([restore(), heard('webglcontextlost')]);
    await new Promise(requestAnimationFrame);
    await restore();
  });
  await expect.poll(async () => (await table.picture()).equals(before)).toBe(true);
});

test('a context that never comes back gives way to a new renderer', async ({ table, page }) => {
  await page.addInitScript(installCounters);
  await table.open();
  await page
    .locator('#root > canvas')
    .evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await page.waitForFunction(() => document.querySelector('#root > canvas').getContext('2d'));
  await table.click(table.card('AS'));
  await table.rest();
  const { x, y } = await table.centre(table.pile('hs'));
  const alphaAt = (at) =>
    page
      .locator('#root > canvas')
      .evaluate((canvas, [x, y]) => canvas.getContext('2d').getImageData(x, y, 1, 1).data[3], at);
  expect(await alphaAt([x, y])).toBe(255);
  expect(await countWhileIdle(table)).toMatchObject({ frames: 0, draws: 0 });
});

test('cards that are painted anew just after a move leave nothing with a dead texture', async ({
  table,
  page,
}) => {
  let letCourtsCome;
  const courts = new Promise((resolve) => {
    letCourtsCome = resolve;
  });
  await page.route(/\/[JQK][CDHS]-.*\.svg/, (route) => courts.then(() => route.continue()));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  await table.open();
  // With time stopped, the mark on the moved card is still there when the figures come.
  await page.clock.pauseAt(Date.now() + 60_000);
  await table.keys('2', 'h');
  await page.clock.runFor(50);
  letCourtsCome();
  await page.locator('#root:not([data-undressed])').waitFor();
  await page.clock.runFor(50);
  await table.keys('8', 'h');
  await table.expectMoves(2);
});

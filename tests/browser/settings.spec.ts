import { expect, test } from '../support/table';

test('settings take effect and are remembered', async ({ table, page }) => {
  await table.open();
  const twoColours = await table.picture();
  await table.toggle('Four-colour deck');
  await expect.poll(async () => (await table.picture()).equals(twoColours)).toBe(false);
  for (const setting of ['Left-handed', 'Hide the clock', 'Send safe cards home'])
    await table.toggle(setting);
  await page.reload();
  await table.rest();
  expect((await table.centre(table.pile('hc'))).x).toBeLessThan((await table.centre(table.pile('a'))).x);
  await expect(table.plate('time')).toBeAttached();
  await expect(table.plate('time')).toBeHidden();
  await table.keys('1', 'a');
  expect(await table.cards('hs')).toBe('2S');
});

function listenIn() {
  const start = AudioBufferSourceNode.prototype.start;
  window.heard = [];
  AudioBufferSourceNode.prototype.start = function (...args) {
    // Howler also plays one silent sample to unlock the context.
    if (this.buffer.duration > 1) window.heard.push(this.context);
    return start.apply(this, args);
  };
}

const heard = (page) => page.evaluate(() => window.heard.length);

test('sound loads after the first gesture, and returns after an interruption with no backlog', async ({
  table,
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.addInitScript(listenIn);
  await table.open();
  expect(fetched.filter((url) => /sounds|speaker/.test(url))).toEqual([]);
  await expect.poll(() => table.keys('1', '1').then(() => heard(page))).toBeGreaterThan(0);

  await page.evaluate(async () => {
    const context = window.heard.splice(0)[0];
    await context.suspend();
    const waiting = [];
    context.resume = () => new Promise((resolve) => waiting.push(resolve));
    window.allow = async () => {
      delete context.resume;
      await context.resume();
      for (const resolve of waiting) resolve();
    };
  });
  await table.keys('2', 'h', '8', 'h');
  await expect(table.plate('time')).toHaveText('0:02');
  await page.evaluate(() => window.allow());
  expect(await heard(page)).toBe(0);
  await page.evaluate(() => window.Howler.ctx.suspend());
  await expect.poll(() => table.keys('1', '1').then(() => heard(page))).toBeGreaterThan(0);
});

test.describe('without its sounds', () => {
  test.use({ serviceWorkers: 'block' });
  test('the game plays on', async ({ table, page }) => {
    await page.route(/\.wav$/, (route) => route.abort());
    await table.open();
    await table.keys('2', 'h', '8', 'h');
    await table.rest();
    await table.expectMoves(2);
  });
});

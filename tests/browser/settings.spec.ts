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

test('the first sound after a long silence keeps to the volume', async ({ table, page }) => {
  await page.addInitScript(() => {
    localStorage.setItem('freecell.settings', JSON.stringify({ version: 1, volume: 0.2 }));
    const { start } = AudioBufferSourceNode.prototype;
    window.played = [];
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (this.buffer.length > 1) window.played.push(this);
      return start.apply(this, args);
    };
  });
  await page.clock.install();
  await table.open();
  const playsOne = async () => {
    await page.evaluate(() => window.played.splice(0));
    await expect
      .poll(() => table.keys('1', 'Escape').then(() => page.evaluate(() => window.played.length)))
      .toBeGreaterThan(0);
  };
  await playsOne();
  // On a busy machine a short sound may be over before its pitch is set, and then another silence is tried.
  await expect(async () => {
    await expect
      .poll(() => page.clock.fastForward(31_000).then(() => page.evaluate(() => window.Howler.ctx.state)))
      .toBe('suspended');
    await playsOne();
    await expect
      .poll(() => page.evaluate(() => window.played[0].playbackRate.value), { timeout: 2000 })
      .not.toBe(1);
  }).toPass();
  expect(await page.evaluate(() => window.Howler.masterGain.gain.value)).toBeCloseTo(0.04);
});

test.describe('without its sounds', () => {
  test('the game plays on', async ({ table, page }) => {
    await page.route(/\.wav$/, (route) => route.abort());
    await table.open();
    await table.keys('2', 'h', '8', 'h');
    await table.rest();
    await table.expectMoves(2);
  });
});

test('narration is hidden from the eye, while refusals and hints still show', async ({ table }) => {
  const line = table.status.locator('p');
  await table.open();
  for (const [keys, text, opacity] of [
    [['2', 'h'], 'Ace of spades home', '0'],
    [['1', 'h'], 'cannot go home', '1'],
    [['h'], 'Hint: ', '1'],
  ]) {
    await table.keys(...keys);
    await expect(line).toContainText(text);
    await expect(line).toHaveCSS('opacity', opacity);
  }
  await table.toggle('Hide the narration');
  await table.keys('8', 'h');
  await expect(line).toHaveCSS('opacity', '1');
});

test('the plate opens Table number and shows private play, and the menu goes full screen', async ({
  table,
  page,
}) => {
  await table.open('#deal=6729&private');
  await table.play(['2h']);
  await expect(table.root.getByText('Private', { exact: true })).toBeVisible();
  await table.plate('table').click();
  await expect(table.dialog).toContainText('Choose a table');
  await table.keys('Escape');
  await table.menu('Settings', 'Full screen');
  await page.waitForFunction(() => document.fullscreenElement);
});

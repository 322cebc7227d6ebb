import { expect, test } from '../support/table';

test.use({
  viewport: { width: 390, height: 844 },
});

/** Holds back the requests that match, until the function that it gives is called. */
async function stall(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

const visit = (page) => page.goto(`${process.env.GAME_URL}#deal=6729`, { waitUntil: 'commit' });

test('the felt and the name show before any script has come', async ({ table, page }) => {
  const release = await stall(page, /\.js$/);
  await visit(page);
  const name = page.getByRole('heading', { name: 'Golden Thread FreeCell' });
  await expect(page.locator('#root')).toHaveCSS('background-image', /radial-gradient/);
  expect((await name.boundingBox()).width).toBeGreaterThan(200);
  release();
  await table.rest();
  expect((await name.boundingBox()).width).toBe(1);
});

test('stalled fonts and courts hold nothing up, and are painted when they come', async ({
  table,
  page,
  context,
}) => {
  const other = new table.constructor(await context.newPage());
  await other.open('#deal=6729&moves=2h&private');
  const whole = await other.picture();

  const release = await stall(page, /\.woff2$|\/[JQK][CDHS]-.*\.svg$/);
  await visit(page);
  await table.rest();
  await table.keys('2', 'h');
  await table.expectMoves(1);
  await expect(page.locator('#root')).toHaveAttribute('data-undressed');
  release();
  await expect.poll(async () => (await table.picture()).equals(whole)).toBe(true);
});

test('a solver that is slow to download still gives its hint', async ({ table, page }) => {
  await page.clock.install();
  const release = await stall(page, /solver-worker/);
  await visit(page);
  await table.rest();
  await table.keys('h');
  await page.clock.runFor(20_000);
  await expect(table.status).toHaveText('Looking for a hint…');
  release();
  await expect(table.root).toHaveAttribute('data-hint', '2h');
});

for (const [part, pattern] of Object.entries({
  script: /index-.*\.js$/,
  'second script': /start-.*\.js$/,
  'third script': /scene-.*\.js$/,
  renderer: /CanvasRenderer/,
  'style sheet': /\.css$/,
})) {
  test(`a ${part} that does not come is explained, and can be tried again`, async ({ page }) => {
    await page.route(pattern, (route) => route.abort());
    await visit(page);
    await expect(page.getByRole('alert')).toHaveText(/^Part of the game could not be fetched/);
    await page.unroute(pattern);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator('[data-plate="table"]')).toHaveText('Table 6729');
  });
}

test('a screen that does not come is explained, and Try again opens it', async ({ table, page }) => {
  await page.route(/screens-/, (route) => route.abort());
  await table.open('#deal=6729&moves=2h');
  await table.button('Menu').click();
  await expect(table.status).toContainText('could not be fetched');
  await page.unroute(/screens-/);
  await table.button('Try again').click();
  await table.expectScreen('lobby');
  await table.expectMoves(1);
  await table.keys('Escape');
  await expect(table.button('Try again')).toHaveCount(0);
});

test('a linked review whose code does not come is explained, over a table that plays', async ({
  table,
  page,
}) => {
  await page.route(/late-/, (route) => route.abort());
  await table.open('#deal=6729&moves=2h&review');
  await expect(table.status).toContainText('could not be fetched');
  await page.unroute(/late-/);
  await table.button('Try again').click();
  await expect(table.root).toHaveAttribute('data-chance');
});

test('a start or a screen that stalls says so, and goes on when its file comes', async ({ table, page }) => {
  await page.clock.install();
  const releaseStart = await stall(page, /start-.*\.js$/);
  const releaseScreens = await stall(page, /screens-/);
  await visit(page);
  await page.locator('canvas').waitFor();
  await page.clock.fastForward(13_000);
  await expect(page.getByRole('alert')).toContainText('slow to come');
  releaseStart();
  await table.button('Menu').click();
  await expect(page.getByText('Fetching that screen')).toBeVisible();
  releaseScreens();
  await table.expectScreen('lobby');
});

for (const [lack, script] of Object.entries({
  'a method': () => delete Array.prototype.toSorted,
  dialogs: () => delete window.HTMLDialogElement,
})) {
  test(`a browser without ${lack} is told that it is too old`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto(process.env.GAME_URL);
    await expect(page.getByRole('alert')).toContainText('too old for the game. It needs Safari 16.4');
    await expect(page.locator('canvas')).toHaveCount(0);
  });
}

test('a browser that cannot parse the game is told the same, by a script that any can', async ({ page }) => {
  await page.route(/index-.*\.js$/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '/(?<<a)/' }),
  );
  await page.goto(process.env.GAME_URL);
  await expect(page.getByRole('alert')).toContainText('too old');
  expect(await page.locator('script:not([src])').textContent()).not.toMatch(
    /\?\.\D|\?\?|catch\s*\{|async|\/\(\?<=/,
  );
});

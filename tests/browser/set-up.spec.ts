import { deal } from '../../src/engine/deal';
import { makeBoard } from '../../src/formats/board';
import { makeCard } from '../../src/formats/card';
import { replay } from '../../src/formats/notation';
import { expectNoViolations } from '../support/axe';
import { sketch, WIN_6729 } from '../support/boards';
import { keysFor, SQUEEZED, screenshotOf } from '../support/screenshots';
import { serveFolder } from '../support/serve-game';
import { expect, test } from '../support/table';

const png = (buffer) => ({ name: 'screenshot.png', mimeType: 'image/png', buffer });
const choose = (page, buffer) =>
  page.locator('[data-screen="set-up"] input[type=file]').setInputFiles(png(buffer));
const reading = (page) => page.locator('[data-reading]');
const keyOf = (page, name) => page.locator(`[data-key="${name}"]`);
const pictureOf = (position, program) => screenshotOf(position, program).encodeSync('png');

test('a deal is typed, survives a reload, is recognised, stepped through and played', async ({
  table,
  page,
}) => {
  await table.open('');
  await table.menu('Choose a game', 'From another app', 'Enter the cards myself');
  const keys = keysFor(deal(24_618));
  await table.keys(...keys.slice(0, 20));
  await table.reload();
  await page.getByText('43 cards to place').waitFor();
  await table.keys(...keys.slice(20), 'Control+Enter');
  await expect(table.status).toContainText('This is table 24618. It can be won in');
  await expectNoViolations(page);

  await table.action('solution').click();
  await table.keys('ArrowRight');
  await table.reload();
  await expect(table.root).toHaveAttribute('data-hint');
  await expect(table.plate('moves')).not.toHaveText(/^0/);
  await expectNoViolations(page);
  await table.keys('Escape');
  await table.action('play').click();
  await table.expectScreen(null);
  await expect(table.plate('table')).toHaveText('Table 24618');
  expect(await table.deal()).toEqual(deal(24_618));
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a tap places a card, a slide corrects the key, and Back loses nothing', async ({ table, page }) => {
    await table.open('#screen=set-up');
    await table.button('Enter the cards myself').tap();
    // The first is pressed as a screen reader would.
    await keyOf(page, 'KS').dispatchEvent('click');
    await keyOf(page, 'QH').tap();
    const session = await page.context().newCDPSession(page);
    const touch = async (type, name) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: name ? [await table.centre(keyOf(page, name))] : [],
      });
    await touch('touchStart', '9C');
    await touch('touchMove', 'JC');
    await expect(keyOf(page, 'JC')).toHaveAttribute('data-pressed');
    await touch('touchEnd');
    await expect.poll(() => table.cards('1')).toBe('KS QH JC');

    await table.card('QH').tap();
    await keyOf(page, 'QD').tap();
    await table.button('Add to column 3').tap();
    await keyOf(page, '2C').tap();
    await expect.poll(() => table.cards('3')).toBe('2C');
    await expectNoViolations(page);
    await page.goBack();
    await table.press('How do I take a screenshot?');
    await table.keys('Escape');
    await table.historySettled();
    await table.reload();
    await table.button('Go on with my last cards').tap();
    await expect.poll(() => table.cards('1')).toBe('KS QD JC');
  });

  test('the game reads a screenshot of itself', async ({ table, page }) => {
    const moves = WIN_6729.slice(0, 20);
    await table.open(`#deal=6729&moves=${moves.join('+')}`);
    await page.locator('#root:not([data-undressed])').waitFor();
    const picture = await page.screenshot();
    await table.open('#screen=set-up');
    await choose(page, picture);
    await expect(reading(page)).toHaveAttribute('data-board', makeBoard(replay(deal(6729), moves).after));
  });
});

test('doubts are asked one at a time, also after a reload, and true answers give the board', async ({
  table,
  page,
}) => {
  const position = replay(deal(6729), WIN_6729.slice(0, 50)).after;
  await table.open('#screen=set-up');
  await choose(page, pictureOf(position, SQUEEZED));
  await expect(reading(page)).toHaveAttribute('data-doubts', /\w\w \w\w/);
  await table.reload();
  await expectNoViolations(page);
  await table.button('Whole picture').click();
  await expectNoViolations(page);
  await page.goBack();
  await table.button('It is another card').click();
  await expectNoViolations(page);
  while (await reading(page).getAttribute('data-doubts')) {
    const [column, depth] = (await table.status.textContent()).match(/\d+/g);
    await table.keys(...makeCard(position.piles[column - 1][depth - 1]));
  }
  await expect(reading(page)).toHaveAttribute('data-board', makeBoard(position));
  await expect(table.root).toHaveAttribute('data-outlook', 'winnable');
});

test('a picture may be pasted or dropped, and what is no table is refused with its cause', async ({
  table,
  page,
}) => {
  await table.open('#screen=set-up');
  const whole = pictureOf(deal(1));
  const huge = Buffer.from(whole);
  // The header's width and height.
  for (const at of [16, 20]) huge.writeUInt32BE(30_000, at);
  for (const [bytes, cause] of [
    [pictureOf(sketch('')), 'No FreeCell table'],
    [Buffer.from('AS KD'), 'damaged'],
    [huge, '40 megapixels'],
    [whole.subarray(0, 200), 'damaged'],
    [Buffer.alloc(30_000_001), '30 MB'],
  ]) {
    await choose(page, bytes);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(reading(page)).toHaveAttribute('data-reading', 'no-table');
  }
  await expectNoViolations(page);

  for (const [number, type] of ['paste', 'drop'].entries()) {
    await page.evaluate(
      ([way, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], 'screenshot.png'));
        const event =
          way === 'paste'
            ? new ClipboardEvent(way, { clipboardData: data })
            : new DragEvent(way, { dataTransfer: data });
        window.dispatchEvent(event);
      },
      [type, [...pictureOf(deal(number + 1))]],
    );
    await expect(reading(page)).toHaveAttribute('data-board', makeBoard(deal(number + 1)));
  }
});

test.describe('installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a screenshot from the share sheet is read with the server gone, and is not kept', async ({
    table,
    page,
  }) => {
    const server = await serveFolder('dist');
    await page.goto(server.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    const { share_target: target } = await page.evaluate(async () =>
      (await fetch('manifest.webmanifest')).json(),
    );
    server.close();
    // The browser posts this form for the share sheet.
    await page.goto('about:blank');
    await page.setContent(
      `<form action="${server.url}${target.action}" method="${target.method}" enctype="${target.enctype}">
        <input type="file" name="${target.params.files[0].name}"><button>Share</button></form>`,
    );
    await page.locator('input').setInputFiles(png(pictureOf(deal(617))));
    await table.button('Share').click();
    await expect(reading(page)).toHaveAttribute('data-board', makeBoard(deal(617)));
    expect(await page.evaluate(() => caches.has('shared-screenshot'))).toBe(false);
  });
});

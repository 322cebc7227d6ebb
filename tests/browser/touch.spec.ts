import { boardLink, TALLEST } from '../support/boards';
import { Finger } from '../support/finger';
import { expect, test } from '../support/table';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

async function touch(table, name) {
  const finger = await Finger.on(table.page);
  await finger.down(await table.centre(table.card(name)));
  return finger;
}

test('a flick lands on the legal pile that it aims at, from well short of it', async ({ table, page }) => {
  await page.addInitScript(() => {
    navigator.vibrate = () => document.documentElement.toggleAttribute('data-ticked', true);
  });
  await table.open();
  const finger = await touch(table, 'AS');
  await finger.stroke(await table.centre(table.pile('hs')), 60, 1.5);
  await finger.up();
  expect(await table.cards('hs')).toBe('AS');
  await expect(page.locator('html')).toHaveAttribute('data-ticked');
});

test('a flick at nothing flies back, and a finger that stops has thrown nothing', async ({ table }) => {
  await table.open();
  const before = await table.picture();
  for (const [toward, rest] of [
    [{ x: 300, y: 800 }, 8],
    [await table.centre(table.pile('b')), 200],
  ]) {
    const finger = await touch(table, 'AS');
    await finger.stroke(toward, 60, 2);
    await finger.up(rest);
    expect((await table.picture()).equals(before)).toBe(true);
  }
  await table.expectMoves(0);
});

test('a near miss counts, and a touch that drifts 8 px is a tap', async ({ table }) => {
  await table.open('#deal=6729&moves=2h');
  const finger = await touch(table, '9D');
  const ten = await table.centre(table.card('TC'));
  await finger.move({ x: ten.x + 30, y: ten.y + 20 }, 400);
  await finger.up(200);
  expect(await table.cards('2')).toMatch(/TC 9D$/);
  await finger.down(await table.centre(table.card('2S')));
  await finger.move({ x: finger.at.x, y: finger.at.y + 8 }, 30);
  await finger.up();
  expect(await table.cards('hs')).toBe('2S');
});

const INTERRUPTIONS = {
  'a cancelled touch': (finger) => finger.cancel(),
  'lost focus': (finger, page) =>
    page.evaluate(() => dispatchEvent(new Event('blur'))).then(() => finger.up(200)),
  async rotation(finger, page) {
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(page.getByRole('status')).toHaveText('Put back.');
    await page.setViewportSize({ width: 390, height: 844 });
    await finger.up(200);
  },
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} sends the card back, and the next drag works`, async ({ table, page }) => {
    await table.open();
    const [before, cell] = [await table.picture(), await table.centre(table.pile('c'))];
    const finger = await touch(table, '9D');
    await finger.move(cell, 400);
    await interrupt(finger, page);
    await expect.poll(async () => (await table.picture()).equals(before)).toBe(true);
    await finger.down(await table.centre(table.card('9D')));
    await finger.move(cell, 400);
    await finger.up(200);
    expect(await table.cards('c')).toBe('9D');
  });
}

test('a second finger is ignored, and nothing scrolls or zooms', async ({ table, page }) => {
  await table.open();
  const finger = await touch(table, '9D');
  const [cell, ace] = [await table.centre(table.pile('c')), await table.centre(table.card('AS'))];
  await finger.move(cell, 400);
  await finger.send(
    'touchStart',
    [
      { ...cell, id: 0 },
      { ...ace, id: 1 },
    ],
    50,
  );
  await finger.send(
    'touchMove',
    [
      { ...cell, id: 0 },
      { x: 300, y: 700, id: 1 },
    ],
    50,
  );
  await finger.up(200);
  expect([await table.cards('c'), await table.cards('hs')]).toEqual(['9D', '']);
  expect(await page.evaluate(() => [scrollY, visualViewport.scale, String(getSelection())])).toEqual([
    0,
    1,
    '',
  ]);
});

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [667, 375],
]) {
  test(`the tallest column can be read and tapped at ${width}×${height}`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    await table.open(boardLink(TALLEST));
    const boxes = await table
      .pile('1')
      .locator('[data-card]')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    expect(Math.min(...boxes.map((box) => box.height))).toBeGreaterThanOrEqual(14);
    expect(Math.min(boxes[18].bottom, height) - boxes[18].top).toBeGreaterThanOrEqual(24);
    await table.card('AC').tap();
    expect(await table.cards('hc')).toBe('AC');
  });
}

test('the table keeps inside the safe area', async ({ table, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47, bottom: 21 } });
  await table.open();
  const [cell, undo] = [await table.pile('a').boundingBox(), await table.button('Undo').boundingBox()];
  expect([cell.x >= 47, undo.x + undo.width <= 797, undo.y + undo.height <= 369]).toEqual([true, true, true]);
});

test('large cards are swiped with momentum, and slide under a card held at the edge', async ({ table }) => {
  await table.open();
  await table.toggle('Large cards');
  const edgeOf = async (id) => (await table.pile(id).boundingBox()).x;
  expect(await edgeOf('8')).toBeGreaterThan(390);
  const finger = await Finger.on(table.page);
  const swipe = async (x) => {
    await finger.down({ x: 200, y: 590 });
    await finger.stroke({ x, y: 590 }, 50, 1.5);
    await finger.up();
    await table.rest();
  };
  await swipe(0);
  expect(await edgeOf('8')).toBeLessThan(330);
  await swipe(390);
  expect(await edgeOf('1')).toBeGreaterThan(0);

  await finger.down(await table.centre(table.card('AS')));
  await finger.move({ x: 380, y: 130 }, 400);
  let last = Buffer.alloc(0);
  await expect
    .poll(async () => {
      const [previous, picture] = [last, await table.page.screenshot()];
      last = picture;
      return picture.equals(previous);
    })
    .toBe(true);
  await finger.up(200);
  expect(await table.cards('hs')).toBe('AS');
  expect(await edgeOf('hs')).toBeLessThan(330);
});

test('an upward flick has no dead angle between two cells', async ({ table }) => {
  await table.open();
  for (const drift of [0, 8, 15, 22]) {
    const finger = await touch(table, 'AS');
    await finger.stroke({ x: finger.at.x + drift, y: finger.at.y - 70 }, 70, 1.2);
    await finger.up();
    await table.expectMoves(1);
    await table.keys('z');
  }
});

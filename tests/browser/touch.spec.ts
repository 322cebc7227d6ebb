import { deal } from '../../src/engine/deal';
import { PILE_IDS } from '../../src/engine/pile';
import { makeCard } from '../../src/formats/card';
import { replay } from '../../src/formats/notation';
import { boardLink, DEAD_END_MOVES, SORTED, TALLEST, WIN_6729 } from '../support/boards';
import { Finger } from '../support/finger';
import { expect, test } from '../support/table';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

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

test('a near miss counts, and a touch that rolls 12 px is a tap', async ({ table }) => {
  await table.open('#deal=6729&moves=2h');
  const finger = await touch(table, '9D');
  const ten = await table.centre(table.card('TC'));
  await finger.move({ x: ten.x + 30, y: ten.y + 20 }, 400);
  await finger.up(200);
  expect(await table.cards('2')).toMatch(/TC 9D$/);
  await finger.down(await table.centre(table.card('2S')));
  await finger.move({ x: finger.at.x, y: finger.at.y + 12 }, 30);
  await finger.up();
  expect(await table.cards('hs')).toBe('2S');
});

const INTERRUPTIONS = {
  'a cancelled touch': (finger) => finger.cancel(),
  'lost focus': (finger, page) =>
    page.evaluate(() => dispatchEvent(new Event('blur'))).then(() => finger.up(200)),
  async rotation(finger, page) {
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(page.getByRole('status')).toHaveText(/^Put back\./);
    await page.setViewportSize({ width: 390, height: 844 });
    await finger.up(200);
  },
};

test('an interruption sends the card back, and the next drag works', async ({ table, page }) => {
  await table.open();
  const before = await table.picture();
  const cell = await table.centre(table.pile('c'));
  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    await test.step(name, async () => {
      const finger = await touch(table, '9D');
      await finger.move(cell, 400);
      await interrupt(finger, page);
      await expect.poll(async () => (await table.picture()).equals(before)).toBe(true);
      await finger.down(await table.centre(table.card('9D')));
      await finger.move(cell, 400);
      await finger.up(200);
      expect(await table.cards('c')).toBe('9D');
      await table.button('Undo').tap();
      await table.rest();
    });
  }
});

test('a second finger is ignored, and nothing scrolls or zooms', async ({ table, page }) => {
  await table.open();
  const finger = await touch(table, '9D');
  const cell = await table.centre(table.pile('c'));
  const ace = await table.centre(table.card('AS'));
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
  const cell = await table.pile('a').boundingBox();
  const undo = await table.button('Undo').boundingBox();
  expect([cell.x >= 47, undo.x + undo.width <= 797, undo.y + undo.height <= 369]).toEqual([true, true, true]);
});

test('large cards are swiped with momentum, and slide under a card held at the edge', async ({ table }) => {
  await table.open();
  await table.toggle('Large cards');
  const edgeOf = async (id) => (await table.pile(id).boundingBox()).x;
  expect(await edgeOf('8')).toBeGreaterThan(390);
  const finger = await Finger.on(table.page);
  const swipe = async (x) => {
    await finger.down({ x: 200, y: 740 });
    await finger.stroke({ x, y: 740 }, 50, 1.5);
    await finger.up();
    await table.rest();
  };
  await swipe(0);
  expect(await edgeOf('8')).toBeLessThan(330);
  await swipe(390);
  expect(await edgeOf('1')).toBeGreaterThan(0);
  await table.page.mouse.move(200, 740);
  await table.page.mouse.wheel(0, 400);
  await expect.poll(() => edgeOf('8')).toBeLessThan(330);
  await table.page.mouse.wheel(-400, 0);
  await expect.poll(() => edgeOf('1')).toBeGreaterThan(0);

  await finger.down(await table.centre(table.card('AS')));
  await finger.move({ x: 380, y: 130 }, 400);
  let last = Buffer.alloc(0);
  await expect
    .poll(async () => {
      const previous = last;
      const picture = await table.page.screenshot();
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

async function flickTo(table, finger, name, id) {
  await finger.down(await table.centre(table.card(name)));
  const last = table.pile(id).locator('button').last();
  const target = await table.centre(last);
  const far = Math.hypot(target.x - finger.at.x, target.y - finger.at.y);
  await finger.stroke(target, Math.min(60, far), Math.max(0.5, far / 200));
  await finger.up();
}

test('a whole game by flicks alone', async ({ table, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await table.open();
  const finger = await Finger.on(page);
  const { moves } = replay(deal(6729), WIN_6729.slice(0, 82));
  for (const [done, { card, to }] of moves.entries()) {
    await flickTo(table, finger, makeCard(card), PILE_IDS[to]);
    expect(
      await table
        .pile(PILE_IDS[to])
        .locator(`[data-card="${makeCard(card)}"]`)
        .count(),
      `move ${done + 1}`,
    ).toBe(1);
  }
  await finger.tap(await table.centre(table.button('Finish')));
  await expect(table.dialog).toContainText('WonClean');
});

test('a clear aim at an illegal pile is refused with its reason, even at a dead end', async ({
  table,
  page,
}) => {
  await table.open();
  const finger = await Finger.on(page);
  await flickTo(table, finger, 'KC', 'hc');
  await expect(table.status).toHaveText(
    'The king of clubs cannot go home yet. Each suit goes in order, from its ace.',
  );
  await finger.down(await table.centre(table.card('KC')));
  const column = await table.centre(table.pile('7'));
  await finger.stroke(column, Math.hypot(column.x - finger.at.x, column.y - finger.at.y), 1.2);
  await finger.up();
  await expect(table.status).toContainText('does not go on the king of hearts');
  await table.open(`#deal=1&moves=${DEAD_END_MOVES.join('+')}`);
  await table.rest();
  await flickTo(table, finger, '6S', 'hc');
  await expect(table.status).toContainText(/cannot go home yet\..* No legal move/);
});

test('a tap on Undo is heard straight after a fast flick', async ({ table }) => {
  await table.open();
  const undo = await table.centre(table.button('Undo'));
  const finger = await touch(table, 'AS');
  await finger.stroke(await table.centre(table.pile('hs')), 120, 4);
  await finger.up(1);
  await finger.again(undo, 150);
  await expect(table.status).toContainText('A slip of the thumb');
  expect(await table.cards('hs')).toBe('');
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('a double tap on “Erase…” erases nothing, and an export is offered first', async ({ table, page }) => {
    await table.open();
    await table.play(['2h']);
    await table.menu('Club book', 'Devices');
    const finger = await Finger.on(page);
    for (const share of [0.1, 0.5, 0.9]) {
      await table.button('Erase…').scrollIntoViewIfNeeded();
      const { x, y, width, height } = await table.button('Erase…').boundingBox();
      await finger.tap({ x: x + width / 2, y: y + height * share });
      await table.button('Erase everything').waitFor();
      await finger.again(finger.at, 200);
      await finger.again(finger.at, 200);
      await expect(table.button('Export first')).toBeVisible();
      await table.keys('Enter');
    }
    await table.expectMoves(1);
  });

  test('a double tap on “Remove it” only asks', async ({ table, page }) => {
    await table.open('#screen=history');
    await table.dialog.getByLabel('Games won').fill('5000');
    await table.button('Keep it').press('Enter');
    await table.button('Correct…').press('Enter');
    const finger = await Finger.on(page);
    await finger.tap(await table.centre(table.button('Remove it')));
    await table.button('Remove it for good').waitFor();
    await finger.again(finger.at, 200);
    await finger.again(finger.at, 200);
    await expect(table.button('Remove it for good')).toBeVisible();
    await table.keys('Escape');
    await expect(table.dialog).toContainText('5,000 Played');
  });

  test('a double tap on “Give up” only warns', async ({ table, page }) => {
    for (const deal of [1, 2, 3]) {
      await table.open(`#deal=${deal}`);
      await expect(table.plate('table')).toHaveText(`Table ${deal}`);
      await table.keys('1', 'a');
    }
    await table.menu('Put aside');
    const finger = await Finger.on(page);
    await finger.tap(await table.centre(table.button('Give up Table 2')));
    await table.button('Give it up').waitFor();
    await finger.again(finger.at, 200);
    await expect(table.dialog).toContainText('Give up Table 2?Leaving counts as a loss');
    await table.keys('Enter');
    await expect(table.dialog.getByRole('button', { name: /^Resume/ })).toHaveCount(2);
  });
});

test('a tap that skips the cascade does not press what appears under it', async ({ table, page }) => {
  await table.open(boardLink(SORTED));
  await table.keys('f');
  await table.rest();
  const next = await table.centre(table.button('Next table'));
  const finger = await Finger.on(page);
  await table.keys('Escape', 'z', 'f');
  await finger.down(next);
  await table.dialog.waitFor();
  await finger.up(60);
  await finger.again(next, 150);
  await expect(table.dialog).toContainText('You won');
  await finger.tap(next);
  await table.expectMoves(0);
});

test('a pinch plays no card, and can undo a zoom that was made on a sheet', async ({ table, page }) => {
  await table.open();
  const finger = await touch(table, 'AS');
  await finger.send(
    'touchStart',
    [
      { ...finger.at, id: 0 },
      { x: 300, y: 600, id: 1 },
    ],
    30,
  );
  await finger.up(100);
  await table.expectMoves(0);
  const pinch = async (from, to) => {
    const fingers = (gap) => [
      { x: 150, y: 300 - gap, id: 0 },
      { x: 150, y: 300 + gap, id: 1 },
    ];
    await finger.send('touchStart', fingers(from), 600);
    for (let step = 1; step <= 12; step++) {
      await finger.send('touchMove', fingers(from + ((to - from) * step) / 12), 20);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await finger.up(200);
  };
  const scale = () => page.evaluate(() => visualViewport.scale);
  await table.menu();
  await table.dialog.waitFor();
  await pinch(60, 130);
  await expect.poll(scale).toBeGreaterThan(1.2);
  // Closing the sheet goes back in the history, where Chromium restores the table's own zoom.
  await table.keys('Escape');
  await expect.poll(scale).toBe(1);
  await expect(page.locator('[data-zoomed]')).toHaveCount(0);
  // This stands for a browser that keeps the sheet's zoom.
  await finger.session.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1.5 });
  await page.locator('[data-zoomed]').waitFor();
  await pinch(200, 20);
  await expect.poll(scale).toBe(1);
  await table.expectMoves(0);
});

test('a double tap on the felt sends the safe cards home, and presses find cards', async ({
  table,
  page,
}) => {
  const found = () =>
    page.locator('[data-found]').evaluateAll((all) => all.map(({ dataset }) => dataset.card).sort());
  await table.open();
  const finger = await Finger.on(page);
  await finger.tap({ x: 200, y: 720 });
  await finger.again(finger.at, 200);
  expect(await table.cards('hs')).toBe('2S');
  const plain = await table.picture();
  await finger.tap(await table.centre(table.pile('hs')));
  expect(await found()).toEqual(['3S']);
  await expect.poll(async () => (await table.picture()).equals(plain)).toBe(false);
  await finger.down(await table.centre(table.card('9D')));
  await expect.poll(found).toEqual(['8C', '8S', 'TC', 'TS']);
  await finger.up(600);
  expect(await found()).toEqual([]);
  await table.expectMoves(2);
});

test('large cards follow a card that a tap sends off the screen', async ({ table }) => {
  await table.open();
  await table.toggle('Large cards');
  expect((await table.centre(table.pile('hs'))).x).toBeGreaterThan(390);
  await table.card('AS').tap();
  await expect(table.card('AS')).toBeInViewport({ ratio: 1 });
});

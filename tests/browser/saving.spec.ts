import { WIN_6729 } from '../support/boards';
import { seededDraw } from '../support/careless';
import { expect, Table, test } from '../support/table';

test('reloads at random moments keep the moves, the redo turns and the time, and count one win', async ({
  table,
}) => {
  const draw = seededDraw(5);
  await table.open();
  await table.play(['2h']);
  await expect(table.plate('time')).toHaveText('0:02');
  for (let done = 1; done < 70; ) {
    const next = WIN_6729.slice(done, Math.min(done + 1 + draw(30), 70));
    await table.play(next);
    done += next.length;
    await table.keys('z');
    await table.reload();
    await expect(table.plate('time')).not.toHaveText(/0:0[01]/);
    await table.keys('y');
    await table.expectMoves(done);
  }
  await table.play(WIN_6729.slice(70));
  await table.page.emulateMedia({ reducedMotion: 'no-preference' });
  await table.reload();
  await table.keys('f');
  await table.reload();
  await table.keys('z', 'z', 'y', 'n');
  await expect(table.plate('table')).not.toHaveText('Table 6729');
  await table.expectRecord(1, 1);
});

test('a crashed tab’s game is taken up by the next', async ({ table, page, context }) => {
  await table.open();
  await table.play(['2h', '8h']);
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => undefined);
  await crashed;
  const next = new Table(await context.newPage());
  await next.open('');
  expect(await next.cards('hs')).toBe('2S');
});

test('two tabs keep their own games and count each result once', async ({ table, context }) => {
  await table.open();
  await table.play(['2h']);
  const other = new Table(await context.newPage());
  await other.open();
  await other.play(['1a']);
  await table.play(['8h']);
  await Promise.all([table.reload(), other.reload()]);
  expect([await table.cards('a'), await table.cards('hs'), await other.cards('a')]).toEqual(['', '2S', 'KC']);
  await table.play(WIN_6729.slice(2));
  await other.keys('n');
  await other.button('Deal a new game').click();
  for (const tab of [table, other]) await tab.expectRecord(2, 1);
});

test('a second tab shows the game in progress, follows it, and leaves it on the table', async ({
  table,
  context,
}) => {
  await table.open();
  await table.play(['2h']);
  const second = new Table(await context.newPage());
  const third = new Table(await context.newPage());
  await second.open('');
  await second.expectMoves(1);
  await second.play(['8h']);
  await table.expectMoves(2);
  await second.open('#deal=1');
  await expect(second.plate('table')).toHaveText('Table 1');
  await expect(second.action('guide')).toBeHidden();
  for (const { page } of [table, second]) await page.close();
  await third.open('');
  await third.expectMoves(2);
});

test('a reload keeps a pause and a shared replay, and loading is not on the clock', async ({
  table,
  page,
}) => {
  await table.open();
  await table.keys('2', 'h', 'p');
  await table.reload();
  await expect(table.status).toHaveText('Paused.');
  await table.open('#deal=1&moves=1a+2b&replay');
  await table.expectMoves(2);
  await table.reload();
  await expect(table.status).toContainText('Move 2 of 2');
  await table.keys('Escape');
  await expect(table.status).toHaveText('Paused.');

  await table.keys('p');
  await page.clock.install();
  await page.route('**/*.woff2', async (route) => {
    await page.clock.fastForward('10:00');
    await route.continue();
  });
  await table.reload();
  await expect(table.plate('time')).toHaveText(/^0:\d\d/);
});

test('a game that a link put aside outlives a reload, until it is given up', async ({ table }) => {
  await table.open();
  await table.play(['2h']);
  await table.open('#deal=1');
  await table.reload();
  await table.expectRecord(0, 0);
  await table.menu('Put aside', 'Give up Table 6729', 'Give it up');
  await table.toTable();
  await table.reload();
  await table.expectRecord(1, 0);
});

const FAILURES = {
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  denied: () => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  },
};

for (const [name, script] of Object.entries(FAILURES)) {
  test(`with storage ${name}, the game says so once and plays on`, async ({ table, page }) => {
    await page.addInitScript(script);
    await table.open();
    await expect(table.status).toContainText('storage is full or denied');
    await table.play(WIN_6729);
    await table.expectRecord(1, 1);
    await expect(table.status).not.toContainText('storage');
  });
}

test.describe('where a service worker could be registered', () => {
  test.use({ serviceWorkers: 'allow' });

  test('private play writes nothing to the browser', async ({ table, page }) => {
    await table.open('#deal=6729&private');
    await table.toggle('Left-handed');
    await table.play(WIN_6729);
    await table.expectRecord(1, 1);
    expect(page.url()).toMatch(/#private$/);
    const traces = await page.evaluate(async () => {
      const lists = [indexedDB.databases(), caches.keys(), navigator.serviceWorker.getRegistrations()];
      return [localStorage, sessionStorage, document.cookie, ...(await Promise.all(lists))].map(
        ({ length }) => length,
      );
    });
    expect(traces).toEqual([0, 0, 0, 0, 0, 0]);
  });
});

test('the menu goes into private play and out again, where the game is waiting', async ({ table }) => {
  await table.open();
  await table.play(['2h']);
  await table.menu('Settings', 'Private play');
  await expect(table.status).toContainText('in private play');
  await table.expectMoves(0);
  await table.menu('Settings', 'Leave private play');
  await table.expectMoves(1);
});

test('erasing the book reaches another tab, and its game does not come back', async ({ table, context }) => {
  const other = new Table(await context.newPage());
  await other.open();
  await other.play(['2h']);
  await table.open('#deal=1');
  await table.menu('Club book', 'Devices', 'Erase…', 'Erase everything');
  await expect(other.status).toContainText('erased');
  await other.page.close();
  await table.reload();
  await table.menu('Club book', 'Game log');
  await expect(table.dialog).toContainText('will be listed here');
});

test('a practice game on tonight’s table does not stand in for the real one', async ({ table }) => {
  await table.open('#mode=evening&moves=1a');
  await table.menu('Evening table');
  await table.expectMoves(0);
});

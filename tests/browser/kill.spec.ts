import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.mjs';
import { WIN_6729 } from '../support/boards';
import { Table, test } from '../support/table';

/** A helper may have died with the browser already. */
function kill(id) {
  try {
    process.kill(id, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

test('a browser that is killed one second after a move has lost nothing', async ({
  browserName: _,
}, info) => {
  const launch = async () => {
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), {
      ...launchOptions(),
      reducedMotion: 'reduce',
    });
    return { context, table: new Table(await context.newPage()) };
  };
  const { context, table } = await launch();
  const session = await context.browser().newBrowserCDPSession();
  await table.open();
  await table.play(WIN_6729);
  await table.open('#deal=6729');
  await table.expectMoves(0);
  for (const move of WIN_6729.slice(0, 46)) await table.play([move]);
  const movedAt = await table.page.evaluate(() => performance.now());
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await table.page.waitForFunction((since) => performance.now() - since >= 1000, movedAt);
  // The browser comes first in the list. Its helpers go in the same instant, so that none finishes a write.
  for (const { id } of processInfo) kill(id);
  await context.waitForEvent('close');

  const next = await launch();
  await next.table.open('');
  await next.table.expectMoves(46);
  await next.table.expectRecord(1, 1);
  await next.context.close();
});

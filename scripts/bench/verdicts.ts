// The time from opening a careless position to its verdict on the page, through the real worker.

import { deal } from '../../src/engine/deal';
import { CLASSIC, HARD } from '../../src/engine/rules';
import { makeBoard } from '../../src/formats/board';
import { BROWSER_BUDGET, Solver } from '../../src/solver/solver';
import { boardLink } from '../../tests/support/boards';
import { carelessPosition, seededDraw } from '../../tests/support/careless';
import { withGame } from './browser';
import { median, percentile } from './figures';

const IN_BROWSER = 1000;
const IN_NODE = 10_000;

async function timeVerdicts(links) {
  const root = document.querySelector('[data-table]');
  // This task has unpacked all the links, which is no work of the game's.
  await new Promise((resolve) => setTimeout(resolve));
  const longTasks = [];
  new PerformanceObserver((list) =>
    longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  const times = [];
  for (const link of links) {
    const start = performance.now();
    await new Promise((resolve) => {
      const watcher = new MutationObserver(() => root.dataset.outlook && resolve(watcher.disconnect()));
      watcher.observe(root, { attributeFilter: ['data-outlook'] });
      location.hash = link;
    });
    times.push(performance.now() - start);
    // Chromium ignores navigations past 200 in ten seconds, and each link makes two.
    await new Promise((resolve) => setTimeout(resolve, 110 - times.at(-1)));
  }
  return { times, longTasks };
}

export async function measure(report) {
  const draw = seededDraw(2026);
  const positions = Array.from({ length: IN_NODE }, (_, index) =>
    carelessPosition(deal(index + 1, index % 5 ? CLASSIC : HARD), draw),
  );
  const links = positions.slice(0, IN_BROWSER).map((position) => boardLink(makeBoard(position)));
  const { times, longTasks } = await withGame(async (sit) => {
    const table = await sit({ reducedMotion: 'reduce' });
    await table.open();
    await table.page.locator('[data-outlook]').waitFor();
    return table.page.evaluate(timeVerdicts, links);
  });
  report(`median of ${IN_BROWSER} (50 ms)`, `${median(times).toFixed(1)} ms`, median(times) <= 50);
  report(
    '99th percentile (1 s)',
    `${percentile(times, 0.99).toFixed(0)} ms`,
    percentile(times, 0.99) <= 1000,
  );
  report(
    'long tasks',
    longTasks.map((duration) => `${duration} ms`).join(', ') || 'none',
    longTasks.length === 0,
  );

  // Budgets are in nodes, so Node gives the browser's answers.
  const before = process.memoryUsage().arrayBuffers;
  const solver = new Solver(BROWSER_BUDGET);
  const kinds = positions.map((position) => solver.solve(position, 'fast').kind);
  solver.solve(deal(1), 'short');
  const megabytes = (process.memoryUsage().arrayBuffers - before) / 1e6;
  const count = (kind) => kinds.filter((each) => each === kind).length;
  report(
    `unknown of ${IN_NODE} (1 in 1,000)`,
    `${count('unknown')}, beside ${count('lost')} lost`,
    count('unknown') < IN_NODE / 1000,
  );
  report('solver memory (128 MB)', `${megabytes.toFixed(0)} MB`, megabytes < 128);
}

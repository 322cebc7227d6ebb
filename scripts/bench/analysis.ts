// The analysis board, through the real worker.
import { deal } from '../../src/engine/deal';
import { playAll } from '../../src/engine/move';
import { makeMoves } from '../../src/formats/notation';
import { BROWSER_BUDGET, Solver } from '../../src/solver/solver';
import { seededDraw } from '../../tests/support/careless';
import { beginnersLine } from '../beginner';
import { withGame } from './browser';
import { median } from './figures';

const GAMES = 5;
const LENGTH = 100;
const LOSSES = 9;
const DESK = { reducedMotion: 'reduce', viewport: { width: 1440, height: 900 } };

/** The quick wins of the first deals that take about a hundred moves. They wander, as a player's do. */
function games() {
  const solver = new Solver(BROWSER_BUDGET);
  const links = [];
  for (let number = 1; links.length < GAMES; number++) {
    const words = makeMoves(deal(number), solver.solve(deal(number), 'fast').line);
    if (words.length >= LENGTH && words.length < LENGTH + 8) links.push({ number, words });
  }
  return links;
}

/** The simulated beginner's first games that end in a proved loss. */
function losses() {
  const solver = new Solver(BROWSER_BUDGET);
  const links = [];
  for (let number = 1; links.length < LOSSES; number++) {
    const line = beginnersLine(deal(number), seededDraw(number));
    if (solver.solve(playAll(deal(number), line), 'fast').kind === 'lost')
      links.push({ number, words: makeMoves(deal(number), line) });
  }
  return links;
}

const linkOf = (number, words) => `#deal=${number}&moves=${words.join('+')}&review`;

/** Runs in the page. Follows a link, and times it until each selector in turn matches. */
async function timeUntil([link, ...selectors]) {
  const longTasks = [];
  const observer = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
  observer.observe({ type: 'longtask' });
  const start = performance.now();
  location.hash = link;
  await new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
  const opened = performance.now();
  const times = [];
  for (const selector of selectors) {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 4));
    times.push(performance.now() - start);
  }
  observer.disconnect();
  return {
    times,
    opening: opened - start,
    longTasks: longTasks.filter(({ startTime }) => startTime > opened).map(({ duration }) => duration),
  };
}

/** Runs in the page. The script time of each step back and forth. */
async function timeSteps(step) {
  const slider = document.querySelector('.plot input');
  slider.value = step;
  slider.dispatchEvent(new Event('input'));
  const times = [];
  for (let count = 0; count < 60; count++) {
    await new Promise((resolve) => setTimeout(resolve, 30));
    const start = performance.now();
    dispatchEvent(new KeyboardEvent('keydown', { key: count % 2 ? 'ArrowLeft' : 'ArrowRight' }));
    times.push(performance.now() - start);
  }
  return times;
}

export const measure = (report) =>
  withGame(async (sit) => {
    const table = await sit(DESK);
    await table.open('#deal=1&moves=1a&review');
    await table.page.locator('.summary[aria-busy="false"]').waitFor();
    const run = (...input) => table.page.evaluate(timeUntil, input);
    const positions = [];
    const wholes = [];
    for (const { number, words } of games()) {
      for (let step = 0; step < 70; step += 7) {
        const judged = '.options:has([data-option]):not(:has([data-option]:not([data-verdict])))';
        positions.push(
          (
            await run(
              linkOf(number, words.slice(0, step)),
              judged,
              `${judged}:not(:has([data-verdict="winnable"]:not([aria-label*=" wins in "])))`,
            )
          ).times,
        );
      }
      wholes.push(await run(linkOf(number, words), '.summary[aria-busy="false"]'));
    }
    const [judged, measured] = [0, 1].map((index) => median(positions.map((times) => times[index])));
    report(`every move's verdict, median of ${positions.length} positions`, `${judged.toFixed(0)} ms`);
    report('with every length too (300 ms)', `${measured.toFixed(0)} ms`, measured <= 300);
    const seconds = wholes.map(({ times }) => times[0] / 1000);
    report(
      `a game of ${LENGTH} moves, median of ${GAMES} (10 s)`,
      `${median(seconds).toFixed(1)} s, of ${seconds.map((each) => each.toFixed(1)).join(', ')}`,
      median(seconds) <= 10,
    );
    report('  opening the board', `${median(wholes.map(({ opening }) => opening)).toFixed(0)} ms`);
    const lessons = [];
    for (const { number, words } of losses())
      lessons.push(await run(linkOf(number, words), '.summary[aria-busy="false"]'));
    const lessonSeconds = lessons.map(({ times }) => times[0] / 1000);
    report(
      `a lost game with its lesson, median of ${LOSSES} (10 s)`,
      `${median(lessonSeconds).toFixed(1)} s, and at most ${Math.max(...lessonSeconds).toFixed(1)}`,
      median(lessonSeconds) <= 10,
    );
    const longTasks = [...wholes, ...lessons].flatMap((each) => each.longTasks);
    report(
      '  long tasks after that',
      longTasks.map((duration) => `${duration} ms`).join(', ') || 'none',
      longTasks.length === 0,
    );

    const toAndFro = ['1a', ...Array(2505).fill(['ab', 'ba']).flat()];
    await run(linkOf(1, toAndFro), '.summary[aria-busy="false"]');
    const steps = [];
    for (const step of [5, 5000, 5, 5000]) steps.push(median(await table.page.evaluate(timeSteps, step)));
    const [early, late] = steps.slice(2);
    report(
      'a step at move 5,000 against one at move 5 (1.25)',
      `${late.toFixed(2)} ms against ${early.toFixed(2)} ms`,
      late / early <= 1.25,
    );
  });

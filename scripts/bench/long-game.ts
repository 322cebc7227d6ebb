// What a move and a tick of the clock cost the page in a very long game, beside a shorter one.
import { withGame } from './browser';
import { median } from './figures';

const LENGTHS = [1000, 10_000];
const ROUNDS = 7;
/** More than lie between two writes of the whole record, so that one of those is counted too. */
const MOVES = 120;
const TICKS = 4;
const FLAT = 1.25;

/** One card goes to a cell, and then to and fro between two. It ends in the second. */
const linkOf = (turns) => `#deal=6729&moves=1a+ab${'+ba+ab'.repeat(turns / 2 - 1)}`;

/** The CPU time of the page's own thread while it does `act`, in milliseconds. */
async function costOf(session, act) {
  const spent = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await spent();
  await act();
  return ((await spent()) - before) * 1000;
}

/** The journal has at most the running clock. */
const isStored = () => Object.keys(localStorage).filter((key) => /\.(unsaved|added)\./.test(key)).length <= 1;

async function playOn({ table, turns }, round) {
  for (let move = 0; move < MOVES; move++) {
    await table.keys(...(move % 2 ? 'ab' : 'ba'));
    await table.page.waitForFunction(isStored, null, { polling: 5 });
  }
  await table.expectMoves(turns + (round + 1) * MOVES);
}

export const measure = (report) =>
  withGame(async (sit) => {
    const games = [];
    for (const turns of LENGTHS) {
      const table = await sit({ reducedMotion: 'reduce' });
      await table.open(linkOf(turns));
      const session = await table.page.context().newCDPSession(table.page);
      await session.send('Performance.enable', { timeDomain: 'threadTicks' });
      games.push({ turns, table, session, move: [], tick: [] });
    }
    for (let round = 0; round < ROUNDS; round++) {
      for (const game of games) {
        const { table, session } = game;
        game.move.push((await costOf(session, () => playOn(game, round))) / MOVES);
        await table.rest();
        game.tick.push((await costOf(session, () => table.page.waitForTimeout(TICKS * 1000))) / TICKS);
      }
    }
    const [short, long] = games;
    for (const name of ['move', 'tick']) {
      const ratio = median(long[name].map((cost, round) => cost / short[name][round]));
      const costs = games.map((game) => `${median(game[name]).toFixed(1)} ms at turn ${game.turns}`);
      report(`a ${name} (${FLAT} times)`, `${costs.join(', ')}, ratio ${ratio.toFixed(2)}`, ratio <= FLAT);
    }
  });

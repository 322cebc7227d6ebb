// Whether memory stays flat over many games, and whether this bench would notice if it did not.
import { boardLink, SORTED } from '../../tests/support/boards';
import { installCounters } from '../../tests/support/counters';

// The warm-up only fills what is made once, such as the hint's textures.
const WARM_UP = 10;
const GAMES = 200;
const PARTS = { script: 'script objects', browser: 'browser objects' };

/** Keeps 2 kB of numbers and a detached copy of one column for each game. */
function leak() {
  window.leaked ??= [];
  window.leaked.push(
    Array.from({ length: 256 }, Math.random),
    document.querySelector('[data-pile="1"]').cloneNode(true),
  );
}

/** Live megabytes by kind. Compiled code is kept apart, since it grows for hundreds of games with no leak. */
async function weigh(session) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const type = fields.indexOf('type');
  const size = fields.indexOf('self_size');
  const sizes = { script: 0, browser: 0, code: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const part = { native: 'browser', code: 'code' }[types[type][nodes[node + type]]] ?? 'script';
    sizes[part] += nodes[node + size] / 1e6;
  }
  return sizes;
}

async function endure(sit, { leaks }) {
  const table = await sit({ viewport: { width: 320, height: 480 }, reducedMotion: 'reduce' });
  const { page } = table;
  await page.addInitScript(installCounters);
  await table.open();
  const session = await page.context().newCDPSession(page);
  const playAndWeigh = async (games) => {
    for (let game = 0; game < games; game++) {
      await page.evaluate((link) => location.replace(link), boardLink(SORTED));
      await page.locator('[data-card="AC"]').waitFor();
      if (leaks) await page.evaluate(leak);
      await table.keys('1', 'a', 'h');
      await page.locator('[data-hint]').waitFor();
      await table.keys('f');
    }
    await table.rest();
    return { ...(await weigh(session)), textures: await page.evaluate(() => window.counts.textures) };
  };
  const run = { early: await playAndWeigh(WARM_UP), late: await playAndWeigh(GAMES) };
  await page.close();
  return run;
}

const isFlat = ({ early, late }, part) => late[part] < early[part] * 1.1;
const growth = ({ early, late }, part) => `${early[part].toFixed(2)} MB, then ${late[part].toFixed(2)} MB`;

export async function measureHeap(sit, report) {
  const game = await endure(sit, { leaks: false });
  for (const [part, name] of Object.entries(PARTS))
    report(`${name} over ${GAMES} games (within a tenth)`, growth(game, part), isFlat(game, part));
  report('compiled code', growth(game, 'code'));
  const early = game.early.textures;
  const late = game.late.textures;
  // A count of none would mean that WebGL was not in use.
  report('textures', `${early}, then ${late}`, late > 0 && late <= early);

  const control = await endure(sit, { leaks: true });
  for (const [part, name] of Object.entries(PARTS))
    report(`${name} with a planted leak (over a tenth)`, growth(control, part), !isFlat(control, part));
}

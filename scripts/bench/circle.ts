// A circle of 50 after a year of daily play, against the real command. One member is a browser. The others write
// their files with the game's own upkeep, and read nothing.

import { printOf } from '../../src/circles/posts';
import { freshSigner, makeSignedFile } from '../../src/circles/signed-file';
import { upkeepFor } from '../../src/circles/upkeep';
import { NOTHING_VERIFIED, onDate } from '../../src/circles/verified';
import { daysAfter } from '../../src/formats/date';
import { Box } from '../../src/sync/box';
import { freshCode, freshName } from '../../src/sync/sealing';
import { eveningVenue } from '../../src/tables/dealing';
import { memberPost, resultPost } from '../../tests/support/posts';
import { bytesIn, filesIn, makeFolder, removeFolder, startServer } from '../../tests/support/serving';
import { winningWay } from '../../tests/support/wins';
import { withGame } from './browser';
import { median } from './figures';
import { meterFor } from './meter';

const OTHERS = 49;
const FIRST_DAY = '2025-01-01';
/** The browser's visits end on the first of a month, so they include the fullest box and the day of its clearing. */
const DAYS = 366;
const VISITS = 15;
/** Of the others, so many have played before a visit, and so many more play during it. */
const EARLY = 25;
const MEANWHILE = 5;
const PATIENT = { timeout: 120_000 };

class Writer {
  signer = freshSigner(0);
  files = {};
  results = [];

  constructor(box, index) {
    this.box = box;
    this.card = memberPost(`Member ${index}`, { since: FIRST_DAY, playerKeys: [freshName()] });
  }

  async play(date) {
    const { keptFrom } = onDate(NOTHING_VERIFIED, date);
    this.results = [...this.results.filter((post) => post.date >= keptFrom), resultPost(date, freshName())];
    const keys = [this.signer.key];
    const { puts, deletes } = upkeepFor([this.card, ...this.results], this.files, keys, date);
    for (const posts of puts) {
      const name = freshName();
      await this.box.put(name, makeSignedFile(this.box.id, [this.signer], posts));
      this.files[name] = { keys, prints: posts.map(printOf) };
    }
    await this.box.delete(deletes);
    for (const name of deletes) delete this.files[name];
  }
}

const playAll = (writers, date) => Promise.all(writers.map((writer) => writer.play(date)));

async function secondsFor(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function measureCircle(sit, server, folder, report) {
  const code = freshCode('circle');
  const box = new Box({ base: server.url.href, fetch }, 'circle', code);
  const writers = Array.from({ length: OTHERS }, (_, index) => new Writer(box, index));
  for (let day = 0; day < DAYS - VISITS; day++) await playAll(writers, daysAfter(FIRST_DAY, day));

  const table = await sit({ reducedMotion: 'reduce', serviceWorkers: 'block' });
  const { page } = table;
  const meter = await meterFor(server);
  const standings = (count) =>
    page
      .locator('[data-standing]')
      .nth(count - 1)
      .waitFor(PATIENT);
  const synced = () => page.locator('[data-sync="synced"]').waitFor(PATIENT);
  const turnTo = (date) => page.clock.setSystemTime(new Date(`${date}T20:00`));

  await turnTo(daysAfter(FIRST_DAY, DAYS - VISITS - 1));
  await page.goto(`${meter.url}#circle=${code}`);
  await page.locator('[name="player-name"]').fill('Ann');
  const before = meter.bytes;
  const joining = await secondsFor(() => table.press('Join').then(() => standings(OTHERS)));
  await synced();
  report(
    'a newcomer has the standings',
    `${joining.toFixed(1)} s, ${((meter.bytes - before) / 1000).toFixed(0)} kB`,
  );

  const visits = [];
  for (let day = DAYS - VISITS; day < DAYS; day++) {
    const date = daysAfter(FIRST_DAY, day);
    await page.goto('about:blank');
    await turnTo(date);
    await playAll(writers.slice(0, EARLY), date);
    const { bytes } = meter;
    const opening = await secondsFor(() =>
      page.goto(`${meter.url}#screen=friends`).then(() => standings(EARLY)),
    );
    await synced();
    await table.press('Play tonight’s table');
    await table.rest();
    await playAll(writers.slice(EARLY, EARLY + MEANWHILE), date);
    await table.play(winningWay(eveningVenue(date)));
    await table.keys('m');
    const again = await secondsFor(() => table.press('Friends').then(() => standings(EARLY)));
    await standings(EARLY + MEANWHILE + 1);
    await synced();
    visits.push({ opening, again, kb: (meter.bytes - bytes) / 1000, files: filesIn(folder).length });
    await page.goto('about:blank');
    await playAll(writers.slice(EARLY + MEANWHILE), date);
  }

  const line = (name, field, limit, digits, unit) => {
    const values = visits.map((visit) => visit[field]);
    const text = [median(values), Math.max(...values)].map((value) => `${value.toFixed(digits)} ${unit}`);
    report(`${name}: median and most (${limit} ${unit})`, text.join(', '), Math.max(...values) < limit);
  };
  line('from loading the page to the day’s standings', 'opening', 1, 2, 's');
  line('from the lobby to the standings', 'again', 1, 2, 's');
  line('a day’s visit, both ways', 'kb', 200, 0, 'kB');
  report('the most files in the box', Math.max(...visits.map(({ files }) => files)));
  report('its size at the end', `${(bytesIn(folder).length / 1e6).toFixed(1)} MB`);
}

export async function measure(report) {
  const folder = makeFolder();
  // Fifty members and a year come from one address in a few minutes.
  const server = await startServer(['--data', folder, '--max-requests', '1000000']);
  try {
    await withGame((sit) => measureCircle(sit, server, folder, report));
  } finally {
    await server.stop();
    removeFolder(folder);
  }
}

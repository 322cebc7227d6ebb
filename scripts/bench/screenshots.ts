// How well the built game reads screenshots. docs/screenshots.md tells the method.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DECK } from '../../src/engine/card';
import { deal } from '../../src/engine/deal';
import { isCell, isColumn } from '../../src/engine/pile';
import { pileOf } from '../../src/engine/position';
import { parseBoard } from '../../src/formats/board';
import { makeCard } from '../../src/formats/card';
import { DESKTOP, screenshotOf } from '../../tests/support/screenshots';
import { aisleriotTables } from './aisleriot-tables';
import { withGame } from './browser';
import { median } from './figures';

/** A third of the programs and decks. Nothing may be tuned on these, so the bench gives only their totals. */
const SET_ASIDE =
  /chobocho|gamehub|handdrawn|mobilityware|nholthaus|taptap|oxygen-air|collection-(autumn|dark)|bonded|bellot|simplistic|^tango-|neoclassical|plastic|orell|rheinland|^ornamental/;

const { SCREENSHOTS, AISLERIOT_DECKS = '/usr/share/aisleriot/cards' } = process.env;

/** `NAME.txt` is the board in `NAME.png` or `NAME.jpg`. A picture without one shows no table. */
function* picturesIn(folder) {
  for (const name of readdirSync(folder).filter((each) => /\.(png|jpe?g)$/.test(each))) {
    const label = join(folder, name.replace(/\w+$/, 'txt'));
    const truth = existsSync(label) ? parseBoard(readFileSync(label, 'utf8')) : undefined;
    yield { name, bytes: readFileSync(join(folder, name)), truth };
  }
}

/** From the choice of the file until the page shows the reading. */
async function read({ page }, { name, bytes }) {
  const shown = page.evaluate(
    () =>
      new Promise((resolve) => {
        let began;
        addEventListener('change', () => (began = performance.now()), { capture: true, once: true });
        new MutationObserver((_, observer) => {
          const element = document.querySelector('[data-reading]');
          if (!began || !element || element.dataset.reading === 'working') return;
          observer.disconnect();
          resolve({ ...element.dataset, milliseconds: performance.now() - began });
        }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-reading'] });
      }),
  );
  await page
    .locator('[data-screen="set-up"] input[type=file]')
    .setInputFiles({ name, mimeType: 'image/*', buffer: bytes });
  return shown;
}

/** Which cell a card lies in changes nothing. */
function placeOf(position, card) {
  const pile = pileOf(position, card);
  return isColumn(pile) ? `${pile} ${position.piles[pile]?.indexOf(card)}` : String(isCell(pile));
}

/** A table that is not found has all its cards wrong, but claims nothing. */
function scoreOf({ board, doubts = '' }, truth) {
  if (!board) return { wrong: DECK.length, unasked: 0, doubts: DECK.length };
  const position = parseBoard(board);
  const asked = doubts.split(' ').filter(Boolean);
  const wrong = DECK.filter((card) => placeOf(position, card) !== placeOf(truth, card));
  return {
    wrong: wrong.length,
    unasked: wrong.filter((card) => !asked.includes(makeCard(card))).length,
    doubts: asked.length,
  };
}

function reportOn(report, title, scores, hasTargets) {
  const share = (what, isCounted, target) => {
    const count = scores.filter(isCounted).length;
    const measured = `${count} of ${scores.length}`;
    report(
      `${title}, ${what}${hasTargets ? ` (${target}%)` : ''}`,
      measured,
      hasTargets ? 100 * count >= target * scores.length : undefined,
    );
  };
  share('read exactly', ({ wrong }) => wrong === 0, 80);
  share('within four cards', ({ wrong }) => wrong <= 4, 90);
  share('every wrong card in doubt', ({ unasked }) => unasked === 0, 100);
  const doubts = median(scores.map((score) => score.doubts));
  report(`${title}, median doubts${hasTargets ? ' (2)' : ''}`, doubts, hasTargets ? doubts <= 2 : undefined);
}

async function measureOn(table, report, title, pictures) {
  const scores = [];
  const others = [];
  for await (const picture of pictures) {
    const reading = await read(table, picture);
    if (picture.truth)
      scores.push({ ...scoreOf(reading, picture.truth), isSetAside: SET_ASIDE.test(picture.name) });
    else others.push(reading);
  }
  reportOn(
    report,
    `${title} tuned on`,
    scores.filter(({ isSetAside }) => !isSetAside),
    false,
  );
  reportOn(
    report,
    `${title} set aside`,
    scores.filter(({ isSetAside }) => isSetAside),
    true,
  );
  const refused = others.filter(({ reading }) => reading === 'no-table').length;
  if (others.length > 0)
    report(
      'pictures of something else, refused',
      `${refused} of ${others.length}`,
      refused === others.length,
    );
}

async function measureTime(table, report) {
  const large = { ...DESKTOP, size: [4000, 3000], corner: [160, 120], scale: 3.6 };
  const picture = { name: 'large.png', bytes: screenshotOf(deal(1), large).encodeSync('png') };
  const readings = [];
  for (let run = 0; run < 5; run++) readings.push(await read(table, picture));
  if (readings.some((reading) => scoreOf(reading, deal(1)).wrong > 0))
    throw new Error('The large picture was misread.');
  const seconds = median(readings.map(({ milliseconds }) => milliseconds)) / 1000;
  report('12 megapixels (2 s)', `${seconds.toFixed(2)} s`, seconds < 2);
}

function measureSize(report) {
  const files = readdirSync('dist/assets').filter((name) => /^(reader-worker|finder|namer)-/.test(name));
  const size = Math.round(files.reduce((sum, name) => sum + statSync(`dist/assets/${name}`).size, 0) / 1000);
  report(
    'the worker and its two networks, not compressed (1000 kB)',
    `${size} kB`,
    files.length === 3 && size < 1000,
  );
}

export const measure = (report) =>
  withGame(async (sit) => {
    const table = await sit({ reducedMotion: 'reduce' });
    await table.open('#screen=set-up');
    measureSize(report);
    await measureTime(table, report);
    if (SCREENSHOTS) await measureOn(table, report, 'screenshots', picturesIn(SCREENSHOTS));
    else report('screenshots', 'not measured, since SCREENSHOTS names no folder');
    if (existsSync(AISLERIOT_DECKS))
      await measureOn(table, report, 'decks', aisleriotTables(AISLERIOT_DECKS));
    else report('decks', 'not measured, since Aisleriot’s are not installed');
  });

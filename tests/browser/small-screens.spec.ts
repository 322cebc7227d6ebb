import { deal } from '../../src/engine/deal';
import { boardLink, DEAD_END_MOVES, SORTED, sketch, TALLEST, WIN_6729 } from '../support/boards';
import { test as withRelay } from '../support/club';
import { FRIENDS_WALK } from '../support/friends-walk';
import { puzzle, solutionOf } from '../support/puzzles';
import { findUnreachable } from '../support/reach';
import { DARK_PHONE, SQUEEZED, screenshotOf } from '../support/screenshots';
import { expect, test } from '../support/table';
import { wayToWin } from '../support/wins';

/** Small phones, and then desktop windows of 1280×1024, 1440×900 and 1280×720 at 400% zoom. */
const WINDOWS = [
  [320, 568],
  [568, 320],
  [802, 293],
  [844, 390],
  [320, 256],
  [360, 225],
  [320, 180],
];

/** Those with the longest words and the widest letters. They are checked on the two smallest phones. */
const LANGUAGES = process.env.LANGUAGES?.split(',') ?? ['de', 'ru', 'ja'];

/**
 * A change of window or of language repaints the table, so this order changes only one at a time. It begins and
 * ends in English, since the walk finds its way by English names.
 */
const AUDITS = WINDOWS.flatMap(([width, height], index) =>
  (
    [
      ['en', ...LANGUAGES],
      [...LANGUAGES.toReversed(), 'en'],
    ][index] ?? ['en']
  ).map((language) => ({ width, height, language })),
);

/** Runs in the page. Resolves once the game fills this window and speaks this language. */
async function settle({ width, height, language }) {
  const root = document.documentElement;
  const { style } = document.querySelector('#root > canvas');
  while (style.width !== `${width}px` || style.height !== `${height}px`)
    await new Promise(requestAnimationFrame);
  if (root.lang.startsWith(language)) return;
  location.hash = `#lang=${language}`;
  await new Promise((resolve) => new MutationObserver(resolve).observe(root, { attributeFilter: ['lang'] }));
  await document.fonts.ready;
}

const follow =
  (...names) =>
  async (table) => {
    // A key ends any double click, and keeps the next press from being taken for one.
    for (const name of names) await table.page.getByRole('button', { name }).first().press('Enter');
  };
async function backToTable(table) {
  if (await table.dialog.isVisible()) await table.toTable();
}
const fromMenu =
  (...names) =>
  async (table) => {
    await backToTable(table);
    await follow('Menu', ...names)(table);
  };
const visit = (fragment) => async (table) => {
  await backToTable(table);
  await table.open(fragment);
};

/** The smallest windows show a review's panel only once it is raised. */
const onPanel = (name) => async (table) => {
  const raiser = table.page.getByRole('button', { name: 'Show all moves', expanded: false });
  if (await raiser.isVisible()) await raiser.press('Enter');
  if (name) await follow(name)(table);
};

/** Each step goes on from the one before. A new screen joins this walk. */
const WALK = {
  'a first visit': (table) => table.open(''),
  'Played for years?': follow('Played for years?'),
  'Grade and par': fromMenu('Easy'),
  'the guided game': async (table) => {
    await backToTable(table);
    await follow('New to FreeCell?')(table);
  },
  'the tallest column': visit(boardLink(TALLEST)),
  'a dead end': visit(`#deal=1&moves=${DEAD_END_MOVES.join('+')}`),
  'its reason': async (table) => {
    await table.keys('h');
    await table.card('AC').and(table.page.locator('[data-frozen]')).waitFor();
  },
  Rewind: async (table) => {
    await table.keys('w');
    await expect(table.status).toContainText('keep the win');
  },
  Bookmarks: async (table) => {
    await table.keys('x', 'A', 'Enter', 'z', '5', 'c', 'x');
    await table.button('Go to Move 3').waitFor();
  },
  'a review': async (table) => {
    await fromMenu('This game', 'Review')(table);
    await expect(table.status).toContainText('The turning point.');
  },
  'its better plan': onPanel('A better plan'),
  'Try again': async (table) => {
    await onPanel('Try again from here')(table);
    await table.keys('h');
    await expect(table.root).toHaveAttribute('data-hint');
  },
  'its board': async (table) => {
    await table.keys('Escape', 'h');
    await table.page.locator('[data-option]').first().waitFor({ state: 'attached' });
  },
  'all its moves': async (table) => {
    await onPanel()(table);
    if (await table.button('Moves').isVisible()) await follow(/^Moves$/)(table);
  },
  'a plan': async (table) => {
    await visit('#deal=617')(table);
    await table.keys('h', 'h');
    await expect(table.status).toContainText('The plan');
  },
  'a puzzle': visit('#puzzle=2100'),
  'a solved puzzle': async (table) => {
    await visit('#puzzle=318')(table);
    await table.play(solutionOf(puzzle(318)));
    await table.button('Next').waitFor();
  },
  Puzzles: fromMenu('Puzzles'),
  'a lesson': visit('#lesson=7'),
  'a lost deal': visit('#deal=11982'),
  Finish: visit(boardLink(SORTED)),
  'a win with a prize': async (table) => {
    await table.open();
    await table.play(WIN_6729);
    await follow('Finish')(table);
    await expect(table.dialog).toContainText('A new card back');
  },
  'a challenge': follow('Challenge a friend'),
  'a rung': async (table) => {
    await visit('#mode=ladder')(table);
    await expect(table.root).toHaveAttribute('data-rung', '1');
    await table.play(wayToWin(await table.deal()));
    await follow('Finish')(table);
    await table.button('Climb to rung 2').waitFor();
  },
  'Eight Off': visit('#deal=1&game=eight-off'),
  'its rules': fromMenu('Learn', 'Rules of'),
  Seahaven: visit('#deal=88&game=seahaven'),
  'a long name': visit('#deal=31999&game=bakers&cells=8'),
  'a long number': visit('#deal=8589934591&mode=hard'),
  'leaving a game': async (table) => {
    await table.keys('1', 'a', 'n');
    await table.dialog.waitFor();
  },
  'This game': fromMenu('This game'),
  'Watch the solution': follow('Watch the solution'),
  'the menu': fromMenu(),
  'Put aside': follow('Put aside'),
  'Give up': follow('Give up Table 1'),
  Settings: fromMenu('Settings'),
  Keys: follow('Keys'),
  'Choose a game': fromMenu('Choose a game'),
  'how many cells': follow('Baker’s Game'),
  'another device': async (table) => {
    await fromMenu('This game', 'Share', 'Continue on')(table);
    await table.button('Copy the link').waitFor();
  },
  'a history to bring': fromMenu('Club book', 'Bring it'),
  'its spreadsheet': async (table) => {
    await table.dialog.getByRole('textbox', { name: 'Tables won' }).fill('Table;Notes\n1;done\n2;later');
    await table.dialog.locator('[name="result-column"]').selectOption('Notes');
  },
  'the offer after 11982': async (table) => {
    await fromMenu('Choose a game', 'Table number')(table);
    await table.dialog.getByRole('textbox').fill('11982');
    await table.dialog.getByRole('textbox').press('Enter');
    await table.button('Play table 11983').waitFor();
  },
  'a bad paste': fromMenu('Choose a game', 'From another app', 'Paste text or a link', /^Play$/),
  Share: fromMenu('This game', 'Share'),
  Learn: fromMenu('Learn'),
  'an import': async (table) => {
    await fromMenu('Club book', 'Devices')(table);
    await table.import('tests/fixtures/book-1.json', 'Imported');
  },
  'the record': follow('Record'),
  Progress: follow('Progress'),
  'the Tour': follow('The Tour'),
  'the log': async (table) => {
    await follow('Game log')(table);
    expect(await table.dialog.locator('.body').evaluate(({ scrollTop }) => scrollTop)).toBe(0);
    await follow('Table 6729')(table);
    await table.button('Retry').waitFor();
  },
  'the log a year later': async (table) => {
    await table.page.clock.setSystemTime(Date.now() + 400 * 86_400_000);
    await follow('Result')(table);
  },
  Erase: follow('Devices', 'Erase…'),
};

const bring = (position, program) => (table) =>
  table.page.locator('input[type=file]').setInputFiles({
    name: 'table.png',
    mimeType: 'image/png',
    buffer: screenshotOf(position, program).encodeSync('png'),
  });

const SET_UP_WALK = {
  'From another app': async (table) => {
    await table.open('#screen=set-up');
    await bring(sketch(''))(table);
    await table.page.locator('[data-reading="no-table"]').waitFor();
  },
  'how to take a screenshot': follow('How do I'),
  'entering cards': async (table) => {
    await follow('Close', 'Enter the cards myself')(table);
    await table.keys(...'qd8d', 'Control+Enter');
  },
  'a doubtful card': async (table) => {
    await bring(deal(2_000_000), SQUEEZED)(table);
    await table.button('It is another card').waitFor();
  },
  'the whole picture': follow('Whole picture'),
  'its keypad': follow('Close', 'It is another card'),
  'a verdict': async (table) => {
    await bring(deal(1), DARK_PHONE)(table);
    await expect(table.root).toHaveAttribute('data-outlook');
  },
  'a solution': follow('Step through'),
};

/** Needs a relay. */
const linkedWalk = (other) => ({
  Devices: (table) => table.open('#screen=devices'),
  'I have a code': follow('I have a code', 'Link this device'),
  'a link to devices': async (table) => visit(`#link=${await other.makeCode()}`)(table),
  'linked devices': async (table) => {
    await follow('Link this device')(table);
    await table.expectSync('synced');
  },
  'a device': follow('Desktop Now'),
  'the code': async (table) => {
    await follow('Close', 'Add a device')(table);
    await table.dialog.getByRole('img').waitFor();
  },
  Unlink: follow('Done', 'Unlink this device'),
  'a lost device': follow('Not now', 'Lost a device?'),
  'Erase, linked': follow('Not now', 'Erase…'),
  'a game that is carried on': async (table) => {
    await backToTable(table);
    await other.keys('1', 'a');
    await other.expectSync('synced');
    await table.pickUp();
    await table.expectMoves(1);
  },
  'an erasure from elsewhere': async (table) => {
    await other.menu('Club book', 'Devices', 'Erase…', 'Erase all devices');
    await table.action('devices').waitFor();
  },
  'its question': follow('Devices'),
});

async function faultsOn(walk, table) {
  const { page } = table;
  // A table that has thrown never settles, which would otherwise use up all the time.
  page.on('pageerror', () => page.close());
  const faults = [];
  const audits = [...AUDITS];
  for (const [screen, open] of Object.entries(walk)) {
    await open(table);
    for (const { width, height, language } of audits) {
      const viewportSize = page.viewportSize();
      if (width !== viewportSize.width || height !== viewportSize.height)
        await page.setViewportSize({ width, height });
      await page.evaluate(settle, { width, height, language });
      const place = `${screen} in ${language} at ${width}x${height}`;
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${place}.png` });
      faults.push(...(await page.evaluate(findUnreachable)).map((fault) => `${place}, ${fault}`));
    }
    // The next screen begins in the window that this one ended in.
    audits.reverse();
  }
  return faults;
}

test('nothing is clipped, overlapped or out of reach on any screen, at the small sizes and at 400%', async ({
  table,
}) => {
  test.slow();
  expect(await faultsOn(WALK, table)).toEqual([]);
});

test('nor while a position is brought from another app', async ({ table }) => {
  expect(await faultsOn(SET_UP_WALK, table)).toEqual([]);
});

withRelay('nor on the screens of linked devices', async ({ club }) => {
  withRelay.slow();
  expect(await faultsOn(linkedWalk(await club.device()), await club.device())).toEqual([]);
});

withRelay('nor on the screens about friends', async ({ club }) => {
  withRelay.slow();
  expect(await faultsOn(FRIENDS_WALK, await club.device())).toEqual([]);
});

test('the walk finds what it looks for', async ({ table, page }) => {
  await table.open();
  await table.menu('Choose a game', 'From another app', 'Paste text or a link');
  await table.dialog.locator('.body').evaluate((body) => {
    const words = 'Far too many words for so small a box';
    const select = document.createElement('select');
    const input = Object.assign(document.createElement('input'), { placeholder: words });
    select.add(new Option(words));
    for (const box of [select, input]) box.style.width = '90px';
    body.append(select, input);
  });
  expect((await page.evaluate(findUnreachable)).join()).toMatch(/cut value: .*cut placeholder: /);
  await table
    .button('Watch')
    .evaluate(({ style }) => Object.assign(style, { flex: '0 0 20px', minWidth: 0, padding: 0 }));
  await table
    .button('Play')
    .evaluate(({ style }) => Object.assign(style, { position: 'fixed', top: '790px' }));
  expect((await page.evaluate(findUnreachable)).join()).toMatch(
    /off the screen: Play.*broken: Watch.*out of reach: Play/,
  );
  await table.button('Watch').evaluate(({ style }) => Object.assign(style, { whiteSpace: 'nowrap' }));
  expect(await page.evaluate(findUnreachable)).toContain('clipped: Watch');
  await table.dialog
    .locator('.body > *')
    .first()
    .evaluate(({ style }) => Object.assign(style, { marginTop: '-200px' }));
  expect((await page.evaluate(findUnreachable)).join()).toContain('above the top');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptySetUp } from '../../src/activities/set-up/entering';
import { fateOfLastGame } from '../../src/app/changing-games';
import { gamesInHand } from '../../src/app/state';
import { viewOf } from '../../src/layout/view';
import { attemptOf } from '../../src/record/record';
import { DEAD_END_MOVES } from '../support/boards';
import { FakeBrowser } from '../support/browser-in-memory';
import { pathsOf, winningMoves } from '../support/fumbling';
import { gameAt, headless, linked, viewport } from '../support/headless';
import { meddle } from '../support/monkey';
import { pose, puzzle } from '../support/puzzles';
import { SEEDED } from '../support/random-play';

const PHONE = viewport(390, 844);
const picks = (length) => fc.array(fc.noBias(fc.nat()), { minLength: length, maxLength: length });
const otherGame = () => linked(`#deal=1&moves=${DEAD_END_MOVES.join('+')}`);

const OVERLAYS = {
  review: (table) => table.dispatch({ type: 'review', game: otherGame(), step: 2 }),
  puzzle: (table) => pose(table, puzzle(318)),
  'set-up': (table) => {
    table.dispatch({ type: 'open-activity', overlay: emptySetUp() });
    table.type([...'ksjsqs', 'Enter', ...'kh']);
  },
};

test.each(Object.keys(OVERLAYS))('no command and no key in a %s reaches the game beneath', (kind) => {
  const leavesGameAlone = (all) => {
    const table = headless();
    table.play(['2h', '8h']);
    const before = table.game();
    for (const pick of all) {
      if (!table.overlay()) OVERLAYS[kind](table);
      meddle(table, pick);
      table.wait(1000 * Number(!!table.overlay()));
    }
    expect(table.game()).toEqual(before);
  };
  fc.assert(fc.property(picks(150), leavesGameAlone), { ...SEEDED, numRuns: 10, endOnFailure: true });
});

/** Notes what a player would have seen, without asking the record. */
function witness(seen, tab) {
  let before = tab.state();
  tab.subscribe((state) => {
    const { game, hint } = state.play;
    const last = before.play.game;
    before = state;
    const isTakenBack = game.id === last.id && game.history.cursor < last.history.cursor;
    const isReviewed = tab.overlay()?.game?.id === game.id;
    if ((isTakenBack || isReviewed || hint) && !seen.results.has(game.id)) seen.helped.add(game.id);
    for (const each of [...gamesInHand(state), ...state.justEnded]) {
      if (each.startedAt === null) continue;
      seen.turns.set(each.id, new Set([...(seen.turns.get(each.id) ?? []), ...pathsOf(each)]));
      if (each.result && !seen.results.has(each.id)) seen.results.set(each.id, each.result.outcome);
    }
  });
  return tab;
}

let tables = 0;

/** Brings what is requested, as the dealer would. Every table is 6729, whose win is known. */
function serve(tab) {
  const { request } = tab.state();
  if (!request) return;
  if (request.use === 'puzzle') pose(tab, puzzle(1 + (++tables % 400)));
  else
    tab.dispatch({
      type: 'deal',
      game: gameAt(6729, `dealt${++tables}`),
      last: fateOfLastGame(tab.state(), request),
    });
}

const towardWin = (count) => (tab) => tab.play(winningMoves(tab.position(), count));
const resume = (tab, [game] = tab.state().aside) => game && tab.dispatch({ type: 'resume', game });

const STEPS = [
  ...Array(16).fill(meddle),
  towardWin(3),
  towardWin(100),
  ...Object.values(OVERLAYS),
  (tab) => tab.dispatch({ type: 'review', game: tab.game() }),
  (tab) => tab.dispatch({ type: 'back' }),
  (tab) => tab.dispatch({ type: 'forward' }),
  (tab) => tab.dispatch({ type: 'close-all' }),
  (tab) => tab.newGame(),
  (tab) => tab.followLink(),
  (tab) => resume(tab),
  (tab, pick) => tab.wait(pick % 3000),
];

async function bookOf(tab) {
  const { games, extras } = JSON.parse(await tab.export());
  return [...games, ...extras].sort((a, b) => (a.id < b.id ? -1 : 1));
}

test('a monkey breaks nothing, loses nothing, counts nothing twice and wins no clean game with help', async () => {
  const wins = { clean: 0, helped: 0 };
  const run = async (all) => {
    const seen = { turns: new Map(), results: new Map(), helped: new Set() };
    let tab = witness(seen, await new FakeBrowser().open());
    for (const pick of all) {
      if (pick % 97 === 0) tab = witness(seen, await tab.reload());
      else STEPS[pick % STEPS.length](tab, pick >> 5);
      serve(tab);
      // Whatever the state, it can be put into words and laid out.
      viewOf(tab.description(), PHONE);
    }

    tab = await tab.reload();
    const book = await bookOf(tab);
    const played = book.filter(({ id }) => seen.turns.has(id));
    expect(played.map(({ id }) => id)).toEqual([...seen.turns.keys()].sort());
    for (const game of played)
      expect(pathsOf(attemptOf(game))).toEqual(expect.arrayContaining([...seen.turns.get(game.id)]));
    const results = await tab.results();
    expect(results.map(({ id, result }) => [id, result.outcome]).sort()).toEqual(
      played
        .flatMap(({ id, isPractice }) =>
          seen.results.has(id) && !isPractice ? [[id, seen.results.get(id)]] : [],
        )
        .sort(),
    );
    for (const { id, result } of results.filter((each) => each.result.outcome === 'won')) {
      expect(result.isClean && seen.helped.has(id)).toBe(false);
      wins[result.isClean ? 'clean' : 'helped']++;
    }

    const file = await tab.export();
    for (const importer of [tab, await new FakeBrowser().open()]) {
      await importer.import(file);
      expect(await bookOf(importer)).toEqual(book);
    }
  };
  await fc.assert(fc.asyncProperty(picks(200), run), { ...SEEDED, numRuns: 25, endOnFailure: true });
  // Otherwise the check of help would have had nothing to look at.
  expect(Math.min(wins.clean, wins.helped)).toBeGreaterThan(2);
});

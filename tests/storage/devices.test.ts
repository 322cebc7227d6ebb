import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attemptOf } from '../../src/record/record';
import { FakeBrowser } from '../support/browser-in-memory';
import { act, pathsOf } from '../support/fumbling';
import { SEEDED } from '../support/random-play';

const step = fc.record({
  tab: fc.nat(3),
  does: fc.constantFrom(
    ...Array(8).fill('play'),
    'new game',
    'link',
    'resume',
    'give up',
    'reload',
    'duplicate',
    'hear',
    'send',
    'save',
  ),
  picks: fc.array(fc.nat(), { minLength: 1, maxLength: 6 }),
});

test('random play on two devices, over tabs, reloads and imports, loses no turn and counts no game twice', async () => {
  const run = async (steps) => {
    const clock = { uptime: 0 };
    const devices = [new FakeBrowser({ clock }), new FakeBrowser({ clock })];
    const made = new Map();
    const outcomes = new Map();
    const started = new Set();
    const witness = (tab) => {
      tab.subscribe(({ play: { game }, justEnded }) => {
        for (const { id, result, startedAt } of [game, ...justEnded]) {
          if (startedAt !== null) started.add(id);
          if (result && outcomes.get(id) !== 'won') outcomes.set(id, result.outcome);
        }
        if (game.turns.length > 0)
          made.set(game.id, new Set([...(made.get(game.id) ?? []), ...pathsOf(game)]));
      });
      return tab;
    };
    const tabs = [];
    for (const index of [0, 1, 2, 3]) tabs.push(witness(await devices[index >> 1].open()));

    for (const { tab: index, does, picks } of steps) {
      const tab = tabs[index];
      const [aside] = tabs[index].state().aside;
      clock.uptime += 10;
      if (does === 'play') for (const pick of picks) act(tab, pick);
      else if (does === 'new game') tab.newGame();
      else if (does === 'link') tab.followLink();
      else if (does === 'resume' && aside) tab.dispatch({ type: 'resume', game: aside });
      else if (does === 'give up' && aside) tab.dispatch({ type: 'give-up', id: aside.id });
      else if (does === 'reload') tabs[index] = witness(await tab.reload());
      else if (does === 'hear') await tab.catchUp();
      else if (does === 'save') await tab.saved();
      else if (does === 'send') await tabs[index ^ 2].import(await tab.export());
      else if (does === 'duplicate') {
        tabs[index ^ 1].close();
        tabs[index ^ 1] = witness(await devices[index >> 1].open(tab.session.copy()));
      }
    }

    for (const tab of tabs) tab.close();
    const a = await devices[0].open();
    const b = await devices[1].open();
    await a.import(await b.export());
    await b.import(await a.export());
    const gamesOf = async (tab) =>
      JSON.parse(await tab.export()).games.sort((x, y) => (x.id < y.id ? -1 : 1));
    const games = await gamesOf(a);
    expect(await gamesOf(b)).toEqual(games);
    expect(games.map(({ id }) => id)).toEqual([...started].sort());
    for (const game of games) expect(new Set(pathsOf(attemptOf(game)))).toEqual(made.get(game.id));
    for (const tab of [a, b]) {
      const results = (await tab.results()).map(({ id, result }) => [id, result.outcome]);
      expect(results.sort()).toEqual([...outcomes].sort());
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 60 }), run), SEEDED);
});

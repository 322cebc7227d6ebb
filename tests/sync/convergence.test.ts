import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { attemptOf } from '../../src/record/record';
import { act, pathsOf } from '../support/fumbling';
import { LinkedBrowser, linkAll } from '../support/linked-browser';
import { SEEDED } from '../support/random-play';
import { FAULTS, UnreliableRelay } from '../support/unreliable-relay';

const weighted = (weights) =>
  fc.constantFrom(...Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));

const step = fc.record({
  device: fc.nat(2),
  does: weighted({
    play: 24,
    sync: 20,
    'start sync': 12,
    'new game': 6,
    setting: 2,
    reload: 4,
    offline: 2,
    online: 6,
    'erase here': 1,
    'erase all': 1,
    deliver: 3,
    'back up': 2,
    'roll back': 2,
    forget: 2,
    'forget all': 1,
    spoil: 2,
  }),
  picks: fc.array(fc.nat(), { minLength: 1, maxLength: 6 }),
  faults: fc.array(fc.constantFrom(...FAULTS, ...Array(12).fill('none')), { maxLength: 5 }),
});

const gamesOf = async (tab) => (await tab.book()).filter(({ kind }) => kind === 'game');
const turnsIn = (games) =>
  games.flatMap((game) => pathsOf(attemptOf(game)).map((path) => `${game.id} ${path}`));

class Run {
  relay = new UnreliableRelay();
  clock = { uptime: 0 };
  browsers = [0, 1, 2].map(() => new LinkedBrowser(this.relay, { clock: this.clock }));
  tabs = [];
  rounds = [[], [], []];
  backup = new Map();
  /** Every turn that was made, and those of them that no erasure has had the right to take. */
  made = new Set();
  owed = new Set();
  erased = new Set();
  won = new Set();
  /** A device that links again brings its book on purpose, and one that is erased may take an unsent erasure along. */
  hasRelinked = false;

  async start() {
    for (const index of [0, 1, 2]) this.seat(index, await this.browsers[index].open());
    await linkAll(...this.tabs);
    this.code = this.tabs[0].code();
  }

  seat(index, tab) {
    this.tabs[index] = tab;
    this.rounds[index] = [];
  }

  play(tab, picks) {
    for (const pick of picks) {
      act(tab, pick);
      const game = tab.game();
      if (game.result?.outcome === 'won') this.won.add(game.id);
      for (const turn of pathsOf(game).map((path) => `${game.id} ${path}`)) {
        if (!this.made.has(turn)) this.owed.add(turn);
        this.made.add(turn);
      }
    }
  }

  async sync(index) {
    if ((await this.tabs[index].sync()) === 'asking') await this.tabs[index].syncing.obeyErasure();
  }

  async eraseHere(index) {
    await Promise.all(this.rounds.flat());
    const others = await Promise.all(this.tabs.filter((_, each) => each !== index).map(gamesOf));
    const elsewhere = new Set(turnsIn(others.flat()));
    this.owed = new Set([...this.owed].filter((turn) => elsewhere.has(turn)));
    const wonElsewhere = others.flat().filter(({ result }) => result?.outcome === 'won');
    this.won = new Set(wonElsewhere.map(({ id }) => id));
    // Where the last games cannot be sent, it takes a second press.
    if (await this.tabs[index].syncing.eraseHere()) await this.tabs[index].syncing.eraseHere();
    expect([this.tabs[index].standing(), await gamesOf(this.tabs[index])]).toEqual(['unlinked', []]);
    this.hasRelinked = true;
    await this.tabs[index].syncing.link(this.code);
  }

  async eraseAll(index) {
    const tab = this.tabs[index];
    if (tab.standing() === 'unlinked') return;
    const { erase } = tab.autosave;
    let before = [];
    tab.autosave.erase = async (clear) => {
      before = await gamesOf(tab);
      return erase.call(tab.autosave, clear);
    };
    const refusal = await tab.syncing.eraseEverywhere();
    tab.autosave.erase = erase;
    if (!refusal) for (const { id } of before) this.erased.add(id);
  }

  async take({ device, does, picks, faults }) {
    const { relay } = this;
    const tab = this.tabs[device];
    const name = [...relay.files.keys()][picks[0] % relay.files.size];
    this.clock.uptime += 10;
    relay.faults = faults;
    if (does === 'play') this.play(tab, picks);
    else if (does === 'new game') tab.newGame();
    else if (does === 'setting') tab.dispatch({ type: 'set', settings: { name: `name ${picks[0]}` } });
    else if (does === 'sync') await this.sync(device);
    else if (does === 'start sync') this.rounds[device].push(tab.sync());
    else if (does === 'reload') this.seat(device, await tab.reload());
    else if (does === 'offline' || does === 'online') this.browsers[device].isOffline = does === 'offline';
    else if (does === 'erase here') await this.eraseHere(device);
    else if (does === 'erase all') await this.eraseAll(device);
    else if (does === 'deliver') relay.deliver();
    else if (does === 'back up') this.backup = relay.snapshot();
    else if (does === 'roll back') relay.boxes = this.backup;
    else if (does === 'forget') relay.files.delete(name);
    else if (does === 'forget all') relay.boxes.clear();
    else if (does === 'spoil') relay.spoil(name);
  }

  /** The relay mends its ways, and the devices sync until none has more to send. */
  async settle() {
    this.relay.faults = [];
    await Promise.all(this.rounds.flat());
    this.relay.deliver();
    for (const [index, browser] of this.browsers.entries()) {
      browser.isOffline = false;
      this.seat(index, await this.tabs[index].reload());
      await this.tabs[index].syncing.link(this.code);
    }
    await this.syncUntilQuiet();
  }

  async syncUntilQuiet() {
    for (let laps = 0, calls = []; laps === 0 || calls.some(({ method }) => method !== 'GET'); laps++) {
      expect(laps).toBeLessThan(6);
      this.relay.calls = [];
      for (const index of [...this.tabs.keys(), ...this.tabs.keys()]) await this.sync(index);
      calls = this.relay.calls;
    }
  }
}

/** Files are read in the order of their random names, so those are seeded too. */
function seedRandomness() {
  let count = 0;
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => {
    bytes.set(createHash('shake256', { outputLength: bytes.length }).update(String(count++)).digest());
    return bytes;
  });
}

async function check(steps) {
  seedRandomness();
  const run = new Run();
  await run.start();
  for (const each of steps) await run.take(each);
  await run.settle();

  // A fourth device has nothing but the code. It may be the first to meet a file that was spoilt after all had read it.
  const fresh = await new LinkedBrowser(run.relay, { clock: run.clock }).open();
  await fresh.syncing.link(run.code);
  run.seat(3, fresh);
  await run.syncUntilQuiet();
  const book = await run.tabs[0].book();
  const games = book.filter(({ kind }) => kind === 'game');
  const finished = games.filter(({ result, isPractice }) => result && !isPractice);
  for (const tab of run.tabs) {
    // A name that was erased from the book stays in its device's settings, and so in its export.
    expect((await tab.book()).filter(({ at }) => at !== 0)).toEqual(book.filter(({ at }) => at !== 0));
    expect((await tab.results()).map(({ id }) => id).sort()).toEqual(finished.map(({ id }) => id));
  }
  const turns = new Set(turnsIn(games));
  const isErased = (turn) => run.erased.has(turn.split(' ')[0]);
  expect([...run.owed].filter((turn) => !turns.has(turn) && !isErased(turn))).toEqual([]);
  expect([...turns].filter((turn) => !run.made.has(turn))).toEqual([]);
  const wins = games.filter(({ result }) => result?.outcome === 'won').map(({ id }) => id);
  expect([...run.won].filter((id) => !wins.includes(id) && !run.erased.has(id))).toEqual([]);
  if (!run.hasRelinked) expect([...turns].filter(isErased)).toEqual([]);
}

test('three devices converge through an unreliable relay, lose no turn and count no game twice', async () => {
  const numRuns = Number(process.env.RUNS ?? 40);
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 90 }), check), {
    ...SEEDED,
    numRuns,
    endOnFailure: true,
  });
}, 0);

import '../../src/activities/late';
import { actionsOf } from '../../src/app/actions';
import { createBus } from '../../src/app/bus';
import { fateOfLastGame } from '../../src/app/changing-games';
import { descriptionOf } from '../../src/app/describe';
import { tableOf } from '../../src/app/on-table';
import { overlayOf, screenOf } from '../../src/app/stack';
import { initialState } from '../../src/app/state';
import { perform } from '../../src/contract/input';
import { deal } from '../../src/engine/deal';
import { BadInput } from '../../src/formats/bad-input';
import { replay } from '../../src/formats/notation';
import { inputForKey } from '../../src/input/keys';
import { rect } from '../../src/layout/geometry';
import { parseLink } from '../../src/links/link';
import { newGame } from '../../src/record/game';
import { dealFor } from '../../src/tables/dealing';
import { card, names, pile } from './boards';

export const viewport = (width, height, more = {}) => ({
  width,
  height,
  ratio: 2,
  safe: rect(0, 0, width, height),
  reducesMotion: false,
  ...more,
});

export const NOW = 1_800_000_000_000;

export function gameAt(start, id = 'first', date = NOW) {
  const isDeal = typeof start === 'number';
  const table = isDeal ? { kind: 'classic', deal: start } : { kind: 'board' };
  return newGame({ id, date, table, start: isDeal ? deal(start) : start });
}

let links = 0;

/** The game that a link brings. */
export const linked = (fragment) =>
  dealFor(parseLink(fragment), { id: `linked${++links}`, date: NOW, today: '2026-12-25', draw: () => 0 })
    .game;

export function rethrow(error) {
  throw error;
}

/** A bus on a manual clock, at a numbered deal or a position. */
export function headless(start = 6729, settings = {}) {
  const table = playerAt(initialState(gameAt(start)));
  table.dispatch({ type: 'set', settings });
  return table;
}

/** A player at a table in this state. Tables that share a `clock` share the time. */
export function playerAt(first, clock = { uptime: 0 }) {
  const bus = createBus(
    { ...first, isHidden: false },
    () => ({ ...clock, date: NOW + clock.uptime }),
    rethrow,
  );
  const { dispatch, state } = bus;
  const view = () => tableOf(state());
  const description = () => descriptionOf(state(), bus.lastEvent());
  const position = () => view().position;
  const sleep = (milliseconds) => {
    clock.uptime += milliseconds;
    dispatch({ type: 'tick' });
  };
  /** A disabled action does nothing, as its button would. A misspelt one is an error. */
  const act = (id) => {
    if (!actionsOf(state()).some((action) => action.id === id)) throw new Error(`There is no action ${id}.`);
    dispatch(perform(id));
  };
  return {
    ...bus,
    view,
    description,
    position,
    game: () => state().play.game,
    overlay: () => overlayOf(state()),
    screen: () => screenOf(state())?.name,
    moves: () => view().plate.moves,
    do: (...ids) => ids.forEach(act),
    /** The clock ticks each second, as it does in a browser. */
    wait: (milliseconds) => {
      for (let left = milliseconds; left > 0; left -= 1000) sleep(Math.min(left, 1000));
    },
    sleep,
    status: () => description().status.text,
    pile: (id) => names(position().piles[pile(id)]),
    tap: (name) => {
      const at = position().piles.findIndex((each) => each.includes(card(name)));
      dispatch({ type: 'tap', pile: at, card: card(name) });
    },
    play: (words) => {
      const { moves, fault } = replay(position(), words);
      if (fault) throw new BadInput(fault);
      for (const move of moves) dispatch({ type: 'drop', card: move.card, to: move.to });
    },
    /** A string of single keys, or a list of named ones. */
    type: (keys) => {
      for (const [index, key] of [...keys].entries()) {
        const stroke = { key, shift: /^[A-Z]$/.test(key), control: false };
        const input = inputForKey(description(), stroke, keys[index - 1]);
        if (input) dispatch(input);
      }
    },
    /** Asks for a table, and brings it as the dealer would. */
    deal: (request, game) => {
      dispatch({ type: 'request', request, confirmed: true });
      dispatch({ type: 'deal', game, last: fateOfLastGame(state(), request) });
    },
  };
}

export const NEW_GAME = { use: 'new', table: { by: 'lot', kind: 'classic' } };
export const LINK = { use: 'link', table: { by: 'number', kind: 'classic', deal: 1 }, moves: [] };

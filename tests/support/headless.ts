import { newGame } from '../../src/club/game';
import { deal } from '../../src/engine/deal';
import { historyOf } from '../../src/engine/history';
import { replay } from '../../src/formats/notation';
import { commandForKey } from '../../src/input/keys';
import { rect } from '../../src/layout/geometry';
import { createBus } from '../../src/play/bus';
import { initialState, positionOf } from '../../src/play/state';
import { statusOf } from '../../src/words/status';
import { card, names, pile } from './boards';

export const viewport = (width, height, more = {}) => ({
  width,
  height,
  ratio: 2,
  safe: rect(0, 0, width, height),
  reducesMotion: false,
  ...more,
});

export function gameOf(start, id = 'first') {
  const isDeal = typeof start === 'number';
  const table = isDeal ? { kind: 'classic', deal: start } : { kind: 'board' };
  return newGame(id, table, historyOf(isDeal ? deal(start) : start, []));
}

/** A bus on a manual clock, at a numbered deal or a position. */
export function headless(start = 6729, settings = {}) {
  let uptime = 0;
  const bus = createBus(initialState(gameOf(start)), () => ({ uptime, date: 1_800_000_000_000 + uptime }));
  const { dispatch, state } = bus;
  const position = () => positionOf(state());
  dispatch({ type: 'set', settings });
  return {
    ...bus,
    position,
    do: (...types) => types.map((type) => dispatch({ type })),
    wait: (milliseconds) => {
      uptime += milliseconds;
      dispatch({ type: 'tick' });
    },
    status: () => statusOf(state()).text,
    pile: (id) => names(position().piles[pile(id)]),
    tap: (name) => {
      const at = position().piles.findIndex((each) => each.includes(card(name)));
      dispatch({ type: 'tap', pile: at, card: card(name) });
    },
    play: (words) => {
      const { moves, fault } = replay(position(), words);
      if (fault) throw fault;
      for (const move of moves) dispatch({ type: 'drop', card: move.card, to: move.to });
    },
    type: (keys) => {
      for (const key of keys) {
        const command = commandForKey(state(), { key, shift: /[A-Z]/.test(key), control: false });
        if (command) dispatch(command);
      }
    },
  };
}

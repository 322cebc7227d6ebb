// Cards from another app take a while to enter, so they are kept in the tab after Forward has forgotten them.

import * as v from 'valibot';
import { placedCards } from '../activities/set-up/draft';
import type { SetUp } from '../activities/set-up/set-up';
import { restoreSetUp, saveSetUp } from '../activities/set-up/snapshot';
import type { Bus } from '../app/bus';
import type { Stack } from '../app/stack';
import { parseJson } from '../formats/json';
import type { Device } from './device';

const KEY = 'set-up';

/** Only this game writes it, so its `shape` is checked and not its parts. A change to them needs a new one. */
const KeptSchema = v.object({ shape: v.literal(1), erasures: v.nullable(v.string()), own: v.unknown() });

const setUpIn = ({ stack, ahead }: Stack): SetUp | undefined =>
  [...stack, ...ahead].find((entry) => entry.kind === 'set-up');

function read({ tab, news }: Device): SetUp | undefined {
  const { success, output } = v.safeParse(KeptSchema, parseJson(tab.get(KEY)));
  if (!success || output.erasures !== news.latest('erased')) return undefined;
  try {
    return restoreSetUp(output.own);
  } catch {
    // Damaged cards must not keep the screens from starting.
    return undefined;
  }
}

function write({ tab, news }: Device, setUp: SetUp | undefined): void {
  tab.remove(KEY);
  if (setUp) tab.set(KEY, JSON.stringify({ shape: 1, erasures: news.latest('erased'), own: setUp }));
}

/** Gives a function that tells the player's latest set-up, if it has any cards. */
export function keepLastSetUp(bus: Bus, device: Device): () => SetUp | undefined {
  let onStack = setUpIn(bus.state());
  let left = read(device);
  bus.subscribe((state, events) => {
    const before = onStack;
    onStack = setUpIn(state);
    const isErased = events.some(({ type }) => type === 'erased');
    if (!isErased && !before === !onStack) return;
    // While it is on the stack, the stack's own snapshot has it.
    left = before && !isErased ? saveSetUp(before) : undefined;
    write(device, left);
  });
  return () => {
    const last = onStack ?? left;
    return last && placedCards(last.cards).length > 0 ? last : undefined;
  };
}

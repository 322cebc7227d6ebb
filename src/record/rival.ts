// A friend's win, as the game that races it holds it.

import type { Position } from '../engine/position';
import { helpOf, type Rival } from './attempt';
import { cardsHome } from './ghost';
import { LONGEST_NAME } from './record-schema';
import { positionsOf } from './shared-game';
import type { SharedGame } from './shared-schema';

/** Control characters could turn the words around a name, and a cut could split a letter. */
export const plainName = (name: string): string =>
  name
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
    .trim()
    .slice(0, LONGEST_NAME)
    .replace(/\p{Cs}/gu, '');

export const rivalOf = (start: Position, name: string, win: SharedGame): Rival => ({
  name,
  turns: win.turns,
  clock: win.clock,
  homes: positionsOf(start, win.turns).map(cardsHome),
  time: win.time,
  moves: win.moves,
  isClean: win.help === 'none',
  help: win.help,
});

export function winOf(rival: Rival): SharedGame {
  const { time, moves, turns, clock } = rival;
  return { outcome: 'won', time, moves, help: helpOf(rival), turns, clock };
}

// Moves typed in notation, such as 52 or 3a, and the rank after L.

import type { Input } from '../contract/input';
import type { TableView } from '../contract/table-view';
import type { Pile } from '../engine/pile';
import { FIRST_HOME, isHome, PILE_IDS } from '../engine/pile';
import type { Position } from '../engine/position';
import { headOfRun, pilesOf } from '../engine/position';
import { parseRank } from '../formats/card';

/** What a lower-case letter or a digit means as part of a move or a search, if anything. */
export function typedInput(
  table: TableView,
  letter: string,
  shift: boolean,
  previous: string,
): Input | undefined {
  if (previous.toLowerCase() === 'v' && /[1-9a-d]/.test(letter))
    return { type: 'recount', cards: Number.parseInt(letter, 16) };
  const { search } = table.hand;
  const awaitsRank = search?.kind === 'rank' && search.rank === null;
  const rank = awaitsRank ? parseRank({ 0: 't', 1: 'a' }[letter] ?? letter) : undefined;
  if (rank) return { type: 'find', search: { kind: 'rank', rank } };
  const pile = pileOfKey(table, letter, shift);
  return pile === undefined ? undefined : inputAtPile(table, pile);
}

/** The destination after a source that was refused must not start something else. */
export function isRestOfMove({ hand, position }: TableView, previous: string, key: string): boolean {
  const wasSourceRefused = !!hand.refused && hand.refused.card === undefined;
  const isPile = (letter: string) => letter === 'h' || pileNamed(position, letter) !== undefined;
  return wasSourceRefused && isPile(previous.toLowerCase()) && isPile(key.toLowerCase());
}

function pileOfKey({ hand, position }: TableView, letter: string, shift: boolean): Pile | undefined {
  if (hand.held && letter === 'h') return FIRST_HOME;
  const home = shift && !hand.held ? pileNamed(position, `h${letter}`) : undefined;
  // Where F is a cell, Shift gives it back to Finish.
  return home ?? (shift && letter === 'f' ? undefined : pileNamed(position, letter));
}

/** Column 10 is typed as 0. A pile that the table lacks answers too, if only to say so, unless its key is Finish's. */
function pileNamed(position: Position, name: string): Pile | undefined {
  const pile = PILE_IDS.indexOf(name === '0' ? '10' : name);
  return /^[\da-egk]$/.test(name) || pilesOf(position).includes(pile) ? pile : undefined;
}

function inputAtPile({ hand, position }: TableView, pile: Pile): Input {
  if (hand.held) return { type: 'drop', card: hand.held.card, to: pile };
  const card = headOfRun(position, pile);
  if (card === undefined || isHome(pile)) return { type: 'select', pile, card };
  return { type: 'lift', card, by: 'notation' };
}

// Kinds of move that tend to cost games.

import { KING, rankOf } from '../engine/card';
import { choicesOf, freeCells, isSameChoice, spaces } from '../engine/choices';
import { isSafeHome } from '../engine/homing';
import { lengthOf, type Move } from '../engine/move';
import { homeOf, isCell, isColumn, isHome } from '../engine/pile';
import { isDecided, isEmpty, type Position } from '../engine/position';
import type { Option } from '../engine/verdict';

export const isOnParent = (position: Position, { to }: Move): boolean =>
  isColumn(to) && !isEmpty(position, to);

/** The most particular come first. */
export const HABITS = {
  parking: (position: Position, move: Move) =>
    isCell(move.to) &&
    choicesOf(position).some((other) => other.card === move.card && isOnParent(position, other)),
  burying: (position: Position, move: Move) =>
    isOnParent(position, move) &&
    position.piles[move.to].some(
      (card) => card < move.card && rankOf(card) === position.piles[homeOf(card)].length + 1,
    ),
  rushing: (position: Position, { card, to }: Move) =>
    isHome(to) && !isDecided(position) && !isSafeHome(position, card),
  'last-space': (position: Position, move: Move) =>
    isColumn(move.to) &&
    spaces(position).join() === String(move.to) &&
    rankOf(move.card) < KING &&
    lengthOf(position, move) === 1,
  'last-cell': (position: Position, { from, to }: Move) =>
    isCell(to) && !isCell(from) && freeCells(position).length === 1,
  crowding: (position: Position, { from, to }: Move) =>
    isCell(to) && !isCell(from) && position.rules.cells > 3 && freeCells(position).length === 2,
};

export type Habit = keyof typeof HABITS;

export const HABIT_NAMES = Object.keys(HABITS) as Habit[];

export const habitsOf = (position: Position, move: Move): Habit[] =>
  HABIT_NAMES.filter((habit) => HABITS[habit](position, move));

/**
 * The habits of a move that tell it from the winning ones. Of a move that loses, that is a habit which no winning
 * move has. Of one that only costs chances, it is one that some winning move does without.
 */
export function tellingHabits(position: Position, move: Move, options: readonly Option[]): Habit[] {
  const isPlayed = (option: Option) => isSameChoice(position, option.move, move);
  const loses = options.find(isPlayed)?.verdict === 'lost';
  const others = options.filter((option) => !isPlayed(option) && option.verdict !== 'lost');
  const winners = others.filter(({ verdict }) => verdict === 'winnable');
  return habitsOf(position, move).filter((habit) => {
    const lacks = (option: Option) => !HABITS[habit](position, option.move);
    return winners.some(lacks) && (!loses || others.every(lacks));
  });
}

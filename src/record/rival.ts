import { DECK } from '../engine/card';
import { cardsLeft, isDecided, type Position } from '../engine/position';
import { replay } from '../formats/notation';
import type { Rival, Score } from './attempt';
import type { Game } from './game';
import { LONGEST_RIVAL_NAME } from './record-schema';
import { lineTo, turnOf } from './turn-tree';

// A friend's win, and a game against it.

export const cardsHome = (position: Position): number => DECK.length - cardsLeft(position);

/** A game's win as a rival's. Only a win that the player made move by move has one. */
export function rivalFrom(game: Game, name: string): Rival | undefined {
  const { result, turns: tree } = game;
  const turns = result?.outcome === 'won' ? lineTo(tree, result.turn).map((id) => turnOf(tree, id)) : [];
  if (!result || turns.length === 0 || turns.some(({ by }) => by !== 'player')) return undefined;
  const paced = turns.map(
    ({ at }, index) => at ?? Math.floor((result.time / 100) * ((index + 1) / turns.length)),
  );
  return checkedRival(game.history.start, {
    name,
    turns: turns.map(({ moves }) => moves).join(' '),
    clock: paced,
    time: result.time,
    isClean: result.isClean,
  });
}

export type Claim = Omit<Rival, 'homes' | 'moves'>;

/** Replays a claimed win, and counts its moves. Nothing, unless it is legal and ends where Finish is offered. */
export function checkedRival(
  start: Position,
  { name, turns, clock, time, isClean }: Claim,
): Rival | undefined {
  const homes: number[] = [];
  let position = start;
  let moves = 0;
  for (const turn of turns.split(' ')) {
    const played = replay(position, turn.split('+'));
    if (played.fault || isDecided(position)) return undefined;
    position = played.after;
    moves = moves + played.moves.length;
    homes.push(cardsHome(position));
  }
  if (!isDecided(position) || clock.length !== homes.length) return undefined;
  let latest = 0;
  const rising = clock.map((at) => {
    latest = Math.max(latest, at);
    return latest;
  });
  // Control characters could turn the words around the name.
  const plainName = name
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
    .trim()
    .slice(0, LONGEST_RIVAL_NAME);
  return {
    name: plainName,
    turns,
    clock: rising,
    homes,
    time: Math.max(time, latest * 100),
    moves: moves + cardsLeft(position),
    isClean,
  };
}

/** How many of the rival's turns were made by this time on the clock. */
export const turnsBy = ({ clock }: Rival, elapsed: number): number =>
  clock.findLastIndex((at) => at * 100 < elapsed) + 1;

export const homesBy = (rival: Rival, elapsed: number): number =>
  elapsed >= rival.time ? DECK.length : (rival.homes[turnsBy(rival, elapsed) - 1] ?? 0);

/** By how many whole seconds, as the clocks show them, a win was the quicker. */
export const leadOver = (rival: Rival, { time }: Score): number =>
  Math.floor(rival.time / 1000) - Math.floor(time / 1000);

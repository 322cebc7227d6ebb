// What some moves spend and gain.

import type { Card } from '../engine/card';
import { freeCells, spaces } from '../engine/choices';
import { finishingMoves } from '../engine/homing';
import { playAll } from '../engine/move';
import { HOMES } from '../engine/pile';
import type { Position } from '../engine/position';

export interface FreeRoom {
  readonly cells: number;
  readonly spaces: number;
}

export const roomOf = (position: Position): FreeRoom => ({
  cells: freeCells(position).length,
  spaces: spaces(position).length,
});

export const sizeOf = ({ cells, spaces }: FreeRoom): number => cells + spaces;

/** The cards that are home, or could go there with no other move. */
export function freeCards(position: Position): Card[] {
  const { piles } = playAll(position, finishingMoves(position));
  return HOMES.flatMap((home) => piles[home]);
}

/** The cards that have gone home or can now, and could not before. The lowest comes first. */
export function cardsFreed(before: Position, after: Position): Card[] {
  const already = freeCards(before);
  return freeCards(after)
    .filter((card) => !already.includes(card))
    .sort((a, b) => a - b);
}

export interface Balance {
  readonly before: FreeRoom;
  readonly after: FreeRoom;
  readonly freed: readonly Card[];
}

export const balanceOf = (before: Position, after: Position): Balance => ({
  before: roomOf(before),
  after: roomOf(after),
  freed: cardsFreed(before, after),
});

/** As one figure. A freed card counts as much as a cell, and an empty column twice. */
export const gainOf = ({ before, after, freed }: Balance): number =>
  freed.length + after.cells - before.cells + 2 * (after.spaces - before.spaces);

/** The cells and the empty columns that there are fewer of. */
export const roomSpent = ({ before, after }: Balance): FreeRoom => ({
  cells: Math.max(before.cells - after.cells, 0),
  spaces: Math.max(before.spaces - after.spaces, 0),
});

export const roomGained = (balance: Balance): FreeRoom =>
  roomSpent({ ...balance, before: balance.after, after: balance.before });

/** `later` counts the moves after which it was all back. */
export type RoomBack = { readonly kind: 'all'; readonly later: number } | { readonly kind: 'some' | 'none' };

/** Whether the positions that follow ever had the room again. Nothing, where there was no less of it or none follow. */
export function roomBack(balance: Balance, following: readonly Position[]): RoomBack | undefined {
  const { before, after } = balance;
  const hasAll = (room: FreeRoom) => room.spaces >= before.spaces && sizeOf(room) >= sizeOf(before);
  if (hasAll(after) || following.length === 0) return undefined;
  const rooms = following.map(roomOf);
  const later = rooms.findIndex(hasAll) + 1;
  if (later > 0) return { kind: 'all', later };
  const spent = roomSpent(balance);
  const hasSome = (room: FreeRoom) =>
    (spent.spaces > 0 && room.spaces > after.spaces) || (spent.cells > 0 && room.cells > after.cells);
  if (!rooms.some(hasSome)) return { kind: 'none' };
  // One cell or column that came back at the price of another is neither.
  return sizeOf(spent) > 1 ? { kind: 'some' } : undefined;
}

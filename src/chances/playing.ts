// One game by one simulated player, who looks a few moves ahead, plays the best line seen, and never undoes.

import { KING, rankOf, suitOf } from '../engine/card';
import type { Position } from '../engine/position';
import { type Board, boardOf, type Column, forEachMove, hashOf, homeRank, stir } from './board';
import type { Player, Taste } from './panel';

/** After so many lines that bring nothing better, the player gives up. */
const PATIENCE = 6;

/** A table of hashes. An entry counts only while it has the present mark, so nothing need be cleared. */
const SLOTS = 1 << 12;
const seenHashes = new Int32Array(SLOTS);
const seenMarks = new Float64Array(SLOTS);
let mark = 0;

function isNew(hash: number): boolean {
  const slot = hash & (SLOTS - 1);
  if (seenMarks[slot] === mark && seenHashes[slot] === hash) return false;
  seenMarks[slot] = mark;
  seenHashes[slot] = hash;
  return true;
}

function columnCost(column: Column, homes: number, taste: Taste): number {
  if (column.costHomes === homes) return column.cost;
  const { top, under } = column;
  let cost = taste.column;
  if (under) {
    let isBlocker = false;
    cost = columnCost(under, homes, taste) + (column.run === 1 ? taste.misfit : 0);
    for (let below: Column | null = under; below; below = below.under) {
      const rank = rankOf(below.top);
      const ranksOff = rank - 1 - homeRank(homes, suitOf(below.top));
      if (rank >= rankOf(top)) continue;
      isBlocker = true;
      if (ranksOff < taste.covers.length) cost += taste.covers[ranksOff];
    }
    if (isBlocker) cost += taste.blocker;
  }
  column.cost = cost;
  column.costHomes = homes;
  return cost;
}

function costOf({ rules, columns, cells, homes }: Board, taste: Taste): number {
  const free = rules.cells - cells.length;
  let cost = cells.length * taste.cell + (free < taste.tight.length ? taste.tight[free] : 0);
  for (let suit = 0; suit < 4; suit++) cost += (KING - homeRank(homes, suit)) * taste.away;
  for (const column of columns) if (column) cost += columnCost(column, homes, taste);
  return cost;
}

interface Line {
  readonly end: Board;
  readonly cost: number;
}

/** Puts a line among the best few, which stand in order. */
function keepAmong(lines: Line[], line: Line, most: number): void {
  let place = Math.min(lines.length, most - 1);
  for (; place > 0 && lines[place - 1].cost > line.cost; place--) lines[place] = lines[place - 1];
  lines[place] = line;
}

/** The best board in sight that the game has not been through. */
function lookAhead(start: Board, player: Player): Line | undefined {
  const { taste, sight, breadth, whim } = player;
  const seed = stir(player.seed);
  mark++;
  for (let past: Board | null = start; past; past = past.before) isNew(hashOf(past));
  let best: Line | undefined;
  let lines: Line[] = [{ end: start, cost: 0 }];
  for (let depth = 0; depth < sight && lines.length > 0; depth++) {
    const longer: Line[] = [];
    const see = (end: Board) => {
      const hash = hashOf(end);
      if (!isNew(hash)) return;
      // The whim follows from the board, so a player goes on alike from two positions that lead to one. That keeps a game's graph smooth.
      const cost = costOf(end, taste) + ((stir(hash ^ seed) >>> 8) % whim);
      if (longer.length < breadth || cost < longer[breadth - 1].cost)
        keepAmong(longer, { end, cost }, breadth);
    };
    for (const { end } of lines) forEachMove(end, see);
    lines = longer;
    if (lines.length > 0 && (!best || lines[0].cost < best.cost)) best = lines[0];
  }
  return best;
}

function isSorted(column: Column | null): boolean {
  for (let at = column; at?.under; at = at.under) if (rankOf(at.top) > rankOf(at.under.top)) return false;
  return true;
}

export const isWonBoard = (board: Board): boolean => board.columns.every(isSorted);

/** The board on which the game ends. Its moves can be read back from it. */
export function playOut(position: Position, player: Player): Board {
  let board = boardOf(position);
  let least = Number.POSITIVE_INFINITY;
  for (let vain = 0; vain < PATIENCE && !isWonBoard(board); vain++) {
    const line = lookAhead(board, player);
    if (!line) break;
    board = line.end;
    if (line.cost < least) vain = -1;
    least = Math.min(least, line.cost);
  }
  return board;
}

import { lengthOf, type Move, play, playAll, refusalOf, stepThrough } from '../engine/move';
import { FIRST_HOME, homeOf, isColumn, isHome, PILE_IDS, type Pile } from '../engine/pile';
import { isEmpty, type Position, pilesOf, runLength, topOf } from '../engine/position';
import type { Refusal } from '../engine/refusal';
import { isRefusal } from '../engine/refusal';
import { fitsOn } from '../engine/rules';
import { checkSize, type Fault } from './bad-input';

/** A move as notation gives it: two piles, and perhaps a number of cards. */
export interface WrittenMove {
  readonly from: Pile;
  readonly to: Pile;
  readonly count?: number;
}

export const MOVE = /(h[cdhs]|10|[1-9a-gk])(10|[1-9a-hk])(?:v([1-9a-d]))?/;
const NOTATION = new RegExp(`^${MOVE.source}$`);
const SPELLINGS = PILE_IDS.map((from) => PILE_IDS.map((to, pile) => from + (isHome(pile) ? 'h' : to)));

export function parseMove(text: string): WrittenMove | undefined {
  const [, from, to, count] = NOTATION.exec(text.toLowerCase()) ?? [];
  if (!from) return undefined;
  return {
    from: PILE_IDS.indexOf(from),
    to: to === 'h' ? FIRST_HOME : PILE_IDS.indexOf(to),
    count: count ? Number.parseInt(count, 16) : undefined,
  };
}

/** The move in notation, given the position before it. */
export function makeMove(position: Position, move: Move): string {
  const length = isColumn(move.to) && isEmpty(position, move.to) ? lengthOf(position, move) : 1;
  const piles = SPELLINGS[move.from][move.to];
  return length > 1 ? `${piles}v${length.toString(16)}` : piles;
}

export function makeMoves(start: Position, moves: readonly Move[]): string[] {
  const words: string[] = [];
  stepThrough(start, moves, (position, move) => words.push(makeMove(position, move)));
  return words;
}

/** Finds the card that a written move means: the one that fits, or one card when nothing says more. */
export function resolve(position: Position, { from, to, count }: WrittenMove): Move | Refusal {
  const source = position.piles[from];
  if (source.length === 0)
    return { kind: pilesOf(position).includes(from) ? 'empty' : 'no-such-pile', pile: from };
  if (count !== undefined && count > source.length) return { kind: 'too-few', pile: from, cards: count };
  const parent = isColumn(from) && isColumn(to) ? topOf(position, to) : undefined;
  const fitting = source
    .slice(-runLength(position, from))
    .find((card) => parent !== undefined && fitsOn(position.rules, card, parent));
  const card = count === undefined && fitting !== undefined ? fitting : source[source.length - (count ?? 1)];
  const move = { card, from, to: isHome(to) ? homeOf(card) : to };
  return refusalOf(position, move) ?? move;
}

/** How a list of moves differs from our notation. */
export interface Reading {
  /** The moves that follow a written one by themselves. */
  readonly unwritten?: (position: Position) => readonly Move[];
  /** How much of a run goes into an empty column when no count is given. */
  readonly intoSpace?: (position: Position, to: Pile) => number;
}

export interface Replay {
  /** One for each written move, up to the first illegal one. */
  readonly turns: readonly (readonly Move[])[];
  readonly moves: readonly Move[];
  readonly after: Position;
  readonly fault?: Fault & { readonly kind: 'illegal-move' | 'not-a-move' };
}

export function splitMoves(text: string): string[] {
  checkSize(text.length);
  return text
    .normalize('NFKC')
    .split(/[\s,;+、]+/)
    .filter(Boolean);
}

function readMove(position: Position, word: string, { intoSpace }: Reading): Move | Refusal | undefined {
  const written = parseMove(word);
  if (!written) return undefined;
  const { from, to } = written;
  const carriesRun = intoSpace && isColumn(from) && isColumn(to) && isEmpty(position, to);
  const run = carriesRun ? Math.min(runLength(position, from), intoSpace(position, to)) : undefined;
  return resolve(position, { from, to, count: written.count ?? run });
}

/** Plays written moves, as far as they are legal. */
export function replay(start: Position, words: readonly string[], reading: Reading = {}): Replay {
  const turns: Move[][] = [];
  let after = start;
  let fault: Replay['fault'];
  for (const word of words) {
    const move = readMove(after, word, reading);
    if (!move || isRefusal(move)) {
      const where = { step: turns.length + 1, text: word };
      fault = move ? { kind: 'illegal-move', ...where, refusal: move } : { kind: 'not-a-move', ...where };
      break;
    }
    after = play(after, move);
    const followers = reading.unwritten?.(after) ?? [];
    after = playAll(after, followers);
    turns.push([move, ...followers]);
  }
  return { turns, moves: turns.flat(), after, fault };
}

import { BadInput, checkSize, quoted } from './bad-input';
import { fitsOn } from './card';
import { lengthOf, type Move, play, refusalOf } from './move';
import { FIRST_HOME, homeOf, isColumn, isHome, PILE_IDS, type Pile } from './pile';
import { isEmpty, type Position, runLength, topOf } from './position';
import { explain, type Refusal } from './refusal';

/** A move as notation gives it: two piles, and perhaps a number of cards. */
export interface WrittenMove {
  readonly from: Pile;
  readonly to: Pile;
  readonly count?: number;
}

const NOTATION = /^(h[cdhs]|[1-8a-d])([1-8a-dh])(?:v([1-9a-d]))?$/;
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
  let position = start;
  return moves.map((move) => {
    const text = makeMove(position, move);
    position = play(position, move);
    return text;
  });
}

/** Finds the card that a written move means: the one that fits, or one card when nothing says more. */
export function resolve(position: Position, { from, to, count }: WrittenMove): Move | Refusal {
  const source = position.piles[from];
  if (source.length === 0) return { why: 'empty', pile: from };
  if (count !== undefined && count > source.length) return { why: 'too-few', pile: from, count };
  const parent = isColumn(from) && isColumn(to) ? topOf(position, to) : undefined;
  const fitting = source
    .slice(-runLength(source))
    .find((card) => parent !== undefined && fitsOn(card, parent));
  const card = count === undefined && fitting !== undefined ? fitting : source[source.length - (count ?? 1)];
  const move = { card, from, to: isHome(to) ? homeOf(card) : to };
  return refusalOf(position, move) ?? move;
}

export interface Replay {
  /** The legal moves, up to the first fault. */
  readonly moves: readonly Move[];
  readonly after: Position;
  readonly fault?: BadInput;
}

export function splitMoves(text: string): string[] {
  checkSize(text.length);
  return text.split(/[\s,;+]+/).filter(Boolean);
}

export const illegalMove = (number: number, text: string, why: string): BadInput =>
  new BadInput(`Move ${number}, ${quoted(text)}, is illegal. ${why}`);

/** Plays moves in our notation, as far as they are legal. */
export function replay(start: Position, words: readonly string[]): Replay {
  const moves: Move[] = [];
  let after = start;
  for (const word of words) {
    const written = parseMove(word);
    const move = written && resolve(after, written);
    if (!move || 'why' in move) {
      const why = move ? explain(move) : 'A move is a source and a destination, such as 2h, 3a or 52.';
      return { moves, after, fault: illegalMove(moves.length + 1, word, why) };
    }
    moves.push(move);
    after = play(after, move);
  }
  return { moves, after };
}

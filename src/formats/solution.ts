import { safeMoves } from '../engine/homing';
import { runLimit } from '../engine/move';
import { cellsOf, isEmpty, isWon, type Position } from '../engine/position';
import { BadInput, checkSize } from './bad-input';
import { plainLines } from './board-lines';
import { parseMove, type Reading, type Replay, replay, splitMoves } from './notation';

const freeCellsPlusOne = (position: Position): number =>
  cellsOf(position).filter((cell) => isEmpty(position, cell)).length + 1;

/** The conventions that solutions are written in, in the order that they are tried. */
const READINGS = [
  { name: 'literal' },
  { name: 'microsoft', unwritten: safeMoves, intoSpace: freeCellsPlusOne },
  { name: 'longest-run', unwritten: safeMoves, intoSpace: runLimit },
] as const satisfies readonly (Reading & { readonly name: string })[];

export interface Solution extends Replay {
  readonly reading: (typeof READINGS)[number]['name'];
  readonly isWin: boolean;
}

/** Two characters with a digit among them are meant as a move, even if they are none. */
const looksLikeMove = (word: string): boolean =>
  parseMove(word) !== undefined || /^(\d\w|\w\d)(v\w)?$/i.test(word);

/** The moves on a line, without its label, its numbering and its remarks. A title or a footer has none. */
export function movesOn(line: string): string[] {
  if (/^\W*#/.test(line)) return [];
  const unlabelled = line.slice(line.lastIndexOf(':') + 1).replace(/\([^()]*\)|\/\/.*/g, ' ');
  const words = splitMoves(unlabelled.replace(/(?<!\w)\d+[.)](?=\s+\S)/g, ' ').replace(/["'[\]{}.|]/g, ' '));
  return words.filter(looksLikeMove).length * 2 > words.length ? words : [];
}

/** Plays a solution under each reading, and gives the one that wins, or else the one that gets furthest. */
export function readSolution(start: Position, text: string): Solution {
  checkSize(text.length);
  const words = plainLines(text).flatMap(movesOn);
  if (words.length === 0 && !isWon(start)) throw new BadInput({ kind: 'no-moves' });
  const tried = READINGS.map(({ name, ...reading }) => {
    const played = replay(start, words, reading);
    return { ...played, reading: name, isWin: !played.fault && isWon(played.after) };
  });
  const furthest = tried.reduce((best, other) => (other.turns.length > best.turns.length ? other : best));
  return tried.find(({ isWin }) => isWin) ?? furthest;
}

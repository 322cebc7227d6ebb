import type { Rival } from '../record/attempt';
import type { Game } from '../record/game';
import type { Table } from '../record/table';
import { gradeOf } from '../tables/grades';
import { clockText } from './figures';
import { say } from './say';

export const rivalName = ({ name }: Rival): string => name || say('rival-unnamed');

/** A table's grade and par, as far as they are known. */
export function gradeAndPar(table: Table, par?: number | null): string {
  const grade = gradeOf(table);
  return [grade && say(`grade-${grade}`), par && say('par', { par })].filter(Boolean).join(' · ');
}

/** A game's time and moves, with its grade and par. */
export function describeProgress({ table, result, elapsed }: Game, moves: number, par?: number): string {
  const progress = say('lobby-progress', { time: clockText(result?.time ?? elapsed), moves });
  return [progress, gradeAndPar(table, par)].filter(Boolean).join(' · ');
}

export const describeRival = (rival: Rival): string =>
  say('rival-challenges', {
    name: rivalName(rival),
    time: clockText(rival.time),
    moves: rival.moves,
    isClean: rival.isClean,
  });

import { helpOf, type Rival } from '../record/attempt';
import type { Game } from '../record/game';
import type { Table } from '../record/table';
import { type Grade, gradeOf } from '../tables/grades';
import { isGuidedGame } from '../tables/guide';
import { clockText } from './figures';
import { say } from './say';

export const friendName = ({ name }: { readonly name: string }): string => name || say('rival-unnamed');

/** A table's grade and par, as far as they are known. */
export function gradeAndPar(table: Table, par?: number | null): string {
  return joinGradeAndPar(gradeOf(table), par);
}

/** The guided game's table was picked for what it teaches, so its grade would only frighten. */
export const gradeOfGame = (game: Game): Grade | 'lesson' | undefined =>
  isGuidedGame(game) ? 'lesson' : gradeOf(game.table);

export const gradeAndParOfGame = (game: Game, par?: number): string =>
  joinGradeAndPar(gradeOfGame(game), par);

function joinGradeAndPar(grade?: Grade | 'lesson', par?: number | null): string {
  return [grade && say(`grade-${grade}`), par && say('par', { par })].filter(Boolean).join(' · ');
}

export const describeProgress = ({ result, elapsed }: Game, moves: number): string =>
  say('lobby-progress', { time: clockText(result?.time ?? elapsed), moves });

export const describeRival = (rival: Rival): string =>
  say('rival-challenges', {
    name: friendName(rival),
    time: clockText(rival.time),
    help: say(`help-${helpOf(rival)}`),
  });

import type { Table } from '../record/table';
import { GRADES, type Grade, gradeOf } from '../tables/grades';
import type { Summary } from './book';
import { isWin } from './statistics';

/** Hard is other rules, so it stands apart from the grades. */
export type GradeRow = Grade | 'hard';

export interface GradeFigures {
  readonly row: GradeRow;
  readonly games: readonly Summary[];
  readonly won: number;
  readonly clean: number;
}

const rowOf = (table: Table): GradeRow | undefined => (table.kind === 'hard' ? table.kind : gradeOf(table));

export const figuresByGrade = (results: readonly Summary[]): GradeFigures[] =>
  [...GRADES, 'hard' as const].map((row) => {
    const games = results.filter(({ table }) => rowOf(table) === row);
    return {
      row,
      games,
      won: games.filter(isWin).length,
      clean: games.filter(({ result }) => result.isClean).length,
    };
  });

import { CLASSIC } from '../engine/rules';
import { isNumbered, rulesAt, type Table } from '../record/table';
import grades from './grades.json' with { type: 'json' };
import { type Draw, drawDeal, isKnownLost } from './known-deals';

export const GRADES = ['easy', 'medium', 'tough', 'expert'] as const;
export type Grade = (typeof GRADES)[number];

/** Only the 32,000 have one, and only with four cells. */
export const gradeOf = (table: Table): Grade | undefined =>
  isNumbered(table) && rulesAt(table) === CLASSIC && !isKnownLost(table.deal, CLASSIC)
    ? GRADES[Number(grades[table.deal - 1])]
    : undefined;

export function drawGraded(grade: Grade, draw: Draw): number {
  for (;;) {
    const deal = drawDeal({ kind: 'classic' }, draw);
    if (gradeOf({ kind: 'classic', deal }) === grade) return deal;
  }
}

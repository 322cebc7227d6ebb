import type { Suit } from '../../engine/card';
import { breadthOf } from '../../layout/text';
import { GRADES, type Grade } from '../../tables/grades';
import { say } from '../../words/say';
import { SuitSign } from '../kit/suit-sign';
import './grade-card.css';

const SUITS: Record<Grade, Suit> = { easy: 2, medium: 0, tough: 1, expert: 3 };

/** A card with one to four pips, and the grade's name at its foot. */
export function GradeCard({ grade }: { grade: Grade }) {
  const name = say(`grade-${grade}`);
  return (
    <span class="grade-card" data-grade={grade} style={{ '--letters': breadthOf(name) }}>
      <span>
        {GRADES.slice(0, GRADES.indexOf(grade) + 1).map((pip) => (
          <SuitSign key={pip} suit={SUITS[grade]} />
        ))}
      </span>
      <b>{name}</b>
    </span>
  );
}

import { monthStandings } from '../../book/standings';
import type { Circle } from '../../contract/circles';
import { daysAfter, monthBefore, monthOf } from '../../formats/date';
import { dateText, numberText } from '../../words/figures';
import { say } from '../../words/say';
import { useMemory } from '../kit/memory';
import { EveningBanner } from './banner';
import { MemberRow } from './member-row';

/** This month, or the last. */
export function MonthPage({ circle, today }: { circle: Circle; today: string }) {
  const [isLast, setLast] = useMemory('isLastMonth', false);
  const last = monthBefore(monthOf(today));
  const month = isLast ? last : monthOf(today);
  const hasLast = circle.members.some(({ results }) =>
    Object.keys(results).some((date) => monthOf(date) === last),
  );
  // Tomorrow has come for some members.
  const rows = monthStandings(circle.members, month, daysAfter(today, 1));
  return (
    <>
      <EveningBanner
        title={say('calendar')}
        note={dateText(`${month}-01`, 'month')}
        earlier={{
          label: say('calendar-earlier'),
          onClick: hasLast && !isLast ? () => setLast(true) : undefined,
        }}
        later={{ label: say('calendar-later'), onClick: isLast ? () => setLast(false) : undefined }}
      />
      <p class="columns note">
        <span>{say('circle-members', { members: rows.length })}</span>
        <span>{say('circle-evenings-won')}</span>
      </p>
      <ol class="standings">
        {rows.map(({ member, rank, won, played, clean }) => (
          <MemberRow
            key={member.signingKeys[0]}
            member={member}
            rank={rank}
            note={played > 0 ? say('circle-month-note', { played, clean }) : undefined}
          >
            <b class="time">{numberText(won)}</b>
          </MemberRow>
        ))}
      </ol>
      <p class="note small">{say('circle-month-rule')}</p>
    </>
  );
}

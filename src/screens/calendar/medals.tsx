import { MEDALS, type Medal, medalFor } from '../../book/calendar';
import { dateText } from '../../words/figures';
import { say } from '../../words/say';
import { Button } from '../kit/parts';
import { ShareBar } from '../kit/share-bar';
import { SuitSign } from '../kit/suit-sign';
import { monthAfter } from './months';

const ON_SHELF = 5;

/** The months take the suits in turn. */
function MedalPicture({ medal, month }: { medal?: Medal; month: string }) {
  return (
    <span class="medal" data-metal={medal?.metal} aria-hidden="true">
      {medal && <SuitSign suit={(Number(month.slice(5)) + 1) % 4} />}
    </span>
  );
}

/** How far the month's marks go toward its medals. */
export function MedalTrack({ month, marks }: { month: string; marks: number }) {
  const earned = medalFor(marks);
  const next = MEDALS.find((medal) => medal.marks > marks);
  const most = MEDALS[MEDALS.length - 1].marks;
  return (
    <div class="medal-track">
      <p>
        <b>
          {say('medal-marks', { marks })}
          {earned && ` · ${say(`medal-${earned.metal}`)}`}
        </b>{' '}
        <span>{next && say('medal-more', { marks: next.marks - marks, metal: next.metal })}</span>
      </p>
      <div aria-hidden="true">
        <ShareBar count={marks} of={most} />
        {MEDALS.map((medal) => (
          <span key={medal.metal} class="stop" style={{ left: `${(100 * medal.marks) / most}%` }}>
            <MedalPicture medal={marks >= medal.marks ? medal : undefined} month={month} />
            {medal.marks}
          </span>
        ))}
      </div>
    </div>
  );
}

interface ShelfProps {
  month: string;
  marks: ReadonlyMap<string, number>;
  onTurn: (month: string) => void;
}

/** The months before the one that is shown. It stays away until one of them has a medal. */
export function MedalShelf({ month, marks, onTurn }: ShelfProps) {
  const stands = Array.from({ length: ON_SHELF }, (_, place) => monthAfter(month, place - ON_SHELF)).map(
    (each) => ({
      month: each,
      medal: medalFor(marks.get(each) ?? 0),
    }),
  );
  return (
    stands.some(({ medal }) => medal) && (
      <div class="medal-shelf">
        {stands.map(({ month: each, medal }) => (
          <Button key={each} onClick={() => onTurn(each)}>
            <MedalPicture medal={medal} month={each} />
            <b>{dateText(`${each}-01`, 'shortMonth')}</b>{' '}
            <small class={medal ? undefined : 'unseen'}>{say(`medal-${medal?.metal ?? 'none'}`)}</small>
          </Button>
        ))}
      </div>
    )
  );
}

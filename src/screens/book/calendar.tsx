import { useMemo } from 'preact/hooks';
import { askFor } from '../../activities/activity';
import type { Summary } from '../../book/book';
import { eveningsWon, inLedger } from '../../book/statistics';
import type { IconName } from '../../contract/icon';
import { dateOfDay, dayNumber } from '../../formats/date';
import { isOpen } from '../../record/attempt';
import { eveningOf } from '../../record/table';
import { newTable } from '../../tables/request';
import { dateText } from '../../words/figures';
import { firstDayOfWeek } from '../../words/languages';
import { type PlainMessage, say } from '../../words/say';
import { useClub } from '../kit/context';
import { useToday } from '../kit/hooks';
import { useMemory } from '../kit/memory';
import { Button, Group, Heading, Icon, Send } from '../kit/parts';
import './calendar.css';

/** A Monday, from which to name the days. */
const MONDAY = dayNumber('2024-01-01');

/** A month of evening tables. Any day up to today can be played. */
export function Calendar({ results }: { results: readonly Summary[] }) {
  const {
    play: { game },
    aside,
    language,
  } = useClub().state;
  const firstDay = firstDayOfWeek(language, navigator.languages);
  const week = Array.from({ length: 7 }, (_, day) => dateOfDay(MONDAY + firstDay - 1 + day));
  const [monthsBack, setMonthsBack] = useMemory('monthsBack', 0);
  const now = useToday();
  const first = new Date(Date.UTC(Number(now.slice(0, 4)), Number(now.slice(5, 7)) - 1 - monthsBack));
  const month = first.toISOString().slice(0, 7);
  const dates = Array.from({ length: 31 }, (_, day) => dateOfDay(dayNumber(`${month}-01`) + day)).filter(
    (date) => date.startsWith(month),
  );
  const evenings = useMemo(() => inLedger(results, 'evening'), [results]);
  const won = eveningsWon(evenings);
  const played = new Set(
    [...evenings, ...[game, ...aside].filter(isOpen)].map(({ table }) => eveningOf(table)),
  );
  const turn = (label: PlainMessage, icon: IconName, to: number) => (
    <Button
      class="close"
      aria-label={say(label)}
      aria-disabled={to < 0 || undefined}
      onClick={() => setMonthsBack(Math.max(to, 0))}
    >
      <Icon name={icon} />
    </Button>
  );
  const day = (date: string, index: number) => {
    const mark = won.has(date) ? 'won' : played.has(date) ? 'played' : undefined;
    return (
      <Send
        key={date}
        class={mark}
        style={
          index === 0 ? { gridColumnStart: String(((first.getUTCDay() + 7 - firstDay) % 7) + 1) } : undefined
        }
        disabled={date > now}
        tabIndex={(monthsBack > 0 ? index === 0 : date === now) ? 0 : -1}
        aria-current={date === now ? 'date' : undefined}
        aria-label={say('calendar-day', { date: dateText(date, 'long'), mark: mark ?? 'none' })}
        command={askFor(newTable({ by: 'evening', date }))}
      >
        {index + 1}
      </Send>
    );
  };
  return (
    <>
      <Heading title={say('calendar')} note={say('calendar-note')} />
      <div class="month">
        <b>{dateText(dates[0], 'month')}</b>
        {turn('calendar-earlier', 'chevron-left', monthsBack + 1)}
        {turn('calendar-later', 'chevron-right', monthsBack - 1)}
      </div>
      <Group class="calendar" label={dateText(dates[0], 'month')}>
        {week.map((date) => (
          <small key={date} aria-hidden="true">
            {dateText(date, 'weekday')}
          </small>
        ))}
        {dates.map(day)}
      </Group>
    </>
  );
}

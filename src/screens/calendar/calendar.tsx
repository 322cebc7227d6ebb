import { useMemo, useRef } from 'preact/hooks';
import { askFor, askForPuzzle } from '../../activities/activity';
import { gamesInHand } from '../../app/state';
import { marksByMonth, marksOf } from '../../book/calendar';
import type { IconName } from '../../contract/icon';
import { dateOfDay, dayNumber } from '../../formats/date';
import { isOpen } from '../../record/attempt';
import { eveningOf } from '../../record/table';
import { newTable } from '../../tables/request';
import { dateText } from '../../words/figures';
import { firstDayOfWeek } from '../../words/languages';
import { type PlainMessage, say } from '../../words/say';
import { useClub } from '../kit/context';
import { useResults, useToday } from '../kit/hooks';
import { useMemory } from '../kit/memory';
import { Button, Group, Icon, Noted, Send } from '../kit/parts';
import { MedalShelf, MedalTrack } from './medals';
import { datesIn, monthAfter } from './months';
import './calendar.css';

/** A Monday, from which to name the days. */
const MONDAY = dayNumber('2024-01-01');

type Standing = 'won' | 'played' | 'none';

/** A disc for the evening table, and a diamond for the puzzle. */
const Mark = ({ game, standing }: { game: 'evening' | 'puzzle'; standing: Standing }) => (
  <i class="day-mark" data-game={game} data-standing={standing} />
);

/** A month of evening tables and puzzles of the day. Any day up to today can be played, and counts. */
export function Calendar() {
  const { state } = useClub();
  const results = useResults();
  const today = useToday();
  const [picked, pick] = useMemory('calendarDay', '');
  const dayGames = useRef<HTMLDivElement>(null);
  const chosen = picked && picked <= today ? picked : today;
  const month = chosen.slice(0, 7);
  const firstDay = firstDayOfWeek(state.language, navigator.languages);
  const week = Array.from({ length: 7 }, (_, day) => dateOfDay(MONDAY + firstDay - 1 + day));
  const marks = useMemo(() => marksOf(results, state.otherItems), [results, state.otherItems]);
  const byMonth = useMemo(() => marksByMonth(marks), [marks]);
  const finished = useMemo(() => new Set(results.map(({ table }) => eveningOf(table))), [results]);
  const begun = gamesInHand(state).filter(isOpen);
  const eveningOn = (date: string): Standing => {
    if (marks.evenings.has(date)) return 'won';
    return finished.has(date) || begun.some(({ table }) => eveningOf(table) === date) ? 'played' : 'none';
  };
  const puzzleOn = (date: string): Standing => (marks.puzzles.has(date) ? 'won' : 'none');
  const turnTo = (next: string) => pick(today.startsWith(next) ? '' : `${next}-01`);
  const turn = (label: PlainMessage, icon: IconName, to: string) => (
    <Button
      class="close"
      aria-label={say(label)}
      aria-disabled={to > today || undefined}
      onClick={() => to > today || turnTo(to)}
    >
      <Icon name={icon} />
    </Button>
  );
  const day = (date: string, index: number) => (
    <Button
      key={date}
      style={
        index === 0
          ? { gridColumnStart: String(((((dayNumber(date) - MONDAY - firstDay + 1) % 7) + 7) % 7) + 1) }
          : undefined
      }
      disabled={date > today}
      tabIndex={date === chosen ? 0 : -1}
      aria-pressed={date === chosen}
      aria-current={date === today ? 'date' : undefined}
      aria-label={say('calendar-day', {
        date: dateText(date, 'long'),
        mark: eveningOn(date),
        isSolved: marks.puzzles.has(date),
      })}
      onClick={() => {
        pick(date);
        dayGames.current?.scrollIntoView({ block: 'nearest' });
      }}
    >
      {index + 1}
      <span>
        {date <= today && <Mark game="evening" standing={eveningOn(date)} />}
        {date <= today && <Mark game="puzzle" standing={puzzleOn(date)} />}
      </span>
    </Button>
  );
  return (
    <div class="calendar-page">
      <div class="month">
        {turn('calendar-earlier', 'chevron-left', monthAfter(month, -1))}
        <b aria-live="polite">{dateText(chosen, 'month')}</b>
        {turn('calendar-later', 'chevron-right', monthAfter(month, 1))}
      </div>
      <Group class="calendar" label={dateText(chosen, 'month')}>
        {week.map((date) => (
          <small key={date} aria-hidden="true">
            {dateText(date, 'weekday')}
          </small>
        ))}
        {datesIn(month).map(day)}
      </Group>
      <div class="day-games" ref={dayGames}>
        <Send command={askFor(newTable({ by: 'evening', date: chosen }))}>
          <Mark game="evening" standing="won" />
          <Noted label={say('menu-evening')} note={dateText(chosen)} />
          {eveningOn(chosen) === 'won' && <Icon name="check" />}
        </Send>
        <Send command={askForPuzzle({ by: 'day', date: chosen })}>
          <Mark game="puzzle" standing="won" />
          <Noted label={say('puzzles-day')} note={dateText(chosen)} />
          {puzzleOn(chosen) === 'won' && <Icon name="check" />}
        </Send>
      </div>
      <MedalTrack month={month} marks={byMonth.get(month) ?? 0} />
      <MedalShelf month={month} marks={byMonth} onTurn={turnTo} />
    </div>
  );
}

import { useMemo, useRef, useState } from 'preact/hooks';
import { askForPuzzle } from '../../activities/activity';
import { BadInput, orBadInput } from '../../formats/bad-input';
import { dailyPuzzle } from '../../puzzles/choosing';
import { solvedKeys } from '../../puzzles/course';
import { parsePuzzleNumber } from '../../puzzles/numbers';
import { DAYS_AWAY, openMistakes } from '../../puzzles/own';
import { PUZZLES } from '../../puzzles/puzzle';
import {
  countSolvedUnaided,
  FIRST_RATING,
  type Rated,
  ratedTries,
  ratingAfter,
  themeStandings,
} from '../../puzzles/rating';
import { explainFault } from '../../words/faults';
import { dateText } from '../../words/figures';
import { say } from '../../words/say';
import { LineChart } from '../book/line-chart';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { useToday } from '../kit/hooks';
import { Figure, Icon, Noted, Send } from '../kit/parts';
import './sheet.css';

const HISTORY = 60;

function RatingChart({ rated }: { rated: readonly Rated[] }) {
  const ratings = [FIRST_RATING, ...rated.map(({ rating }) => rating)].slice(-HISTORY - 1);
  const label = say('rating-history', {
    count: ratings.length - 1,
    first: String(ratings[0]),
    last: String(ratings.at(-1)),
  });
  return <LineChart values={ratings} step={50} textOf={String} label={label} />;
}

function OwnRow() {
  const { otherItems } = useClub().state;
  const { due, waiting } = useMemo(() => openMistakes(otherItems, Date.now()), [otherItems]);
  const note =
    due.length > 0
      ? say('own-due', { count: due.length })
      : waiting.length > 0
        ? say('own-waiting', { count: waiting.length, days: DAYS_AWAY })
        : say('own-none');
  return (
    <Send class="row link" disabled={due.length === 0} command={askForPuzzle({ by: 'own' })}>
      <Icon name="rewind" />
      <Noted label={say('own')} note={note} />
    </Send>
  );
}

function ByNumber({ onRemark }: { onRemark: (remark: string) => void }) {
  const { dispatch } = useClub();
  const input = useRef<HTMLInputElement>(null);
  const submit = (event: Event) => {
    event.preventDefault();
    const number = orBadInput(() => parsePuzzleNumber(input.current?.value ?? ''));
    if (number instanceof BadInput) onRemark(explainFault(number.fault));
    else dispatch(askForPuzzle({ by: 'number', number }));
  };
  return (
    <form class="row pair by-number" onSubmit={submit}>
      <label for="puzzle-number">{say('puzzles-number')}</label>
      <input
        id="puzzle-number"
        ref={input}
        type="text"
        inputMode="numeric"
        enterKeyHint="go"
        autocomplete="off"
      />
      <button type="submit" class="minor">
        {say('puzzles-open')}
      </button>
    </form>
  );
}

function Themes({ rated }: { rated: readonly Rated[] }) {
  return (
    <div>
      <h3>{say('themes')}</h3>
      {themeStandings(rated).map(({ theme, form, solved, tried }) => (
        <Send key={theme} class="row theme" command={askForPuzzle({ by: 'rating', theme })}>
          <Noted label={say(`theme-${theme}`)} note={say(`theme-${theme}-note`)} />{' '}
          {tried > 0 && (
            <span data-form={form}>
              {say('theme-count', { solved, tried })}{' '}
              {form !== 'even' && <small>{say(`form-${form}`)}</small>}
            </span>
          )}
        </Send>
      ))}
    </div>
  );
}

export function PuzzlesSheet() {
  const { otherItems } = useClub().state;
  const [rated, solved] = useMemo(
    () => [ratedTries(otherItems), solvedKeys(otherItems)] as const,
    [otherItems],
  );
  const [remark, setRemark] = useState('');
  const date = useToday();
  const isDayDone = solved.has(String(dailyPuzzle(date)));
  const actions = (
    <Send class="action main" autofocus command={askForPuzzle({ by: 'rating' })}>
      {say('puzzles-play')}
    </Send>
  );
  return (
    <Paper title={say('puzzles')} remark={remark} actions={actions}>
      <div class="spread">
        <div>
          <div class="figures">
            <Figure value={String(ratingAfter(rated))} label={say('puzzle-your-rating')} />
            <Figure value={countSolvedUnaided(otherItems)} label={say('puzzles-solved', { all: PUZZLES })} />
          </div>
          {rated.length > 0 && <RatingChart rated={rated} />}
          <p class="note small">{say('rating-note')}</p>
          <Send class="row link" command={askForPuzzle({ by: 'day', date })}>
            <Icon name={isDayDone ? 'check' : 'calendar'} />
            <Noted
              label={say('puzzles-day')}
              note={say('puzzles-day-note', { date: dateText(date), isSolved: isDayDone })}
            />
          </Send>
          <OwnRow />
          <ByNumber onRemark={setRemark} />
        </div>
        <Themes rated={rated} />
      </div>
    </Paper>
  );
}

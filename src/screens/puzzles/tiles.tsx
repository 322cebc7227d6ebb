// The parts of the Puzzles page that lead to a puzzle.

import { useEffect, useMemo, useState } from 'preact/hooks';
import { askForPuzzle } from '../../activities/activity';
import { describeTask } from '../../activities/puzzle/advice';
import { puzzleDays } from '../../book/calendar';
import { dayLink } from '../../links/share';
import { DAYS_AWAY, openTurnings } from '../../puzzles/own';
import type { Puzzle } from '../../puzzles/puzzle';
import { type Rated, themeStandings } from '../../puzzles/rating';
import { dateText } from '../../words/figures';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Glyphed } from '../kit/glyph';
import { useToday } from '../kit/hooks';
import { Miniature } from '../kit/painted';
import { Button, Icon, Noted, Send } from '../kit/parts';
import type { useSender } from '../kit/sender';
import { ShareBar } from '../kit/share-bar';
import { useOpenTurning } from '../progress/hooks';

/** The whole picture is the button. Until the collection has come, it is bare felt and asks for any puzzle that suits. */
export function NextPuzzle() {
  const { nextPuzzle } = useClub();
  const [puzzle, setPuzzle] = useState<Puzzle>();
  useEffect(() => void nextPuzzle().then(setPuzzle), [nextPuzzle]);
  const number = puzzle?.source.kind === 'numbered' ? puzzle.source.number : undefined;
  const cards = puzzle?.goal.kind === 'card' ? [puzzle.goal.card] : [];
  return (
    <Send class="next-puzzle" autofocus data-number={number} command={askForPuzzle({ by: 'rating', number })}>
      <span class="position">
        {puzzle && <Miniature position={puzzle.start} marked={{ cards, tint: 'cardGoal' }} />}
      </span>
      <span class="task">
        <span>
          <small>{say('puzzles-play')}</small> {puzzle && <Glyphed text={describeTask(puzzle)} />}
        </span>
        <span class="go">
          <Icon name="play" />
        </span>
      </span>
    </Send>
  );
}

export function DayTile({ send }: Pick<ReturnType<typeof useSender>, 'send'>) {
  const { state, addressOf } = useClub();
  const date = useToday();
  const isSolved = useMemo(() => puzzleDays(state.otherItems).has(date), [state.otherItems, date]);
  const lines = [
    say('puzzles-day-lines', { date: dateText(date, 'long'), isSolved }),
    addressOf(dayLink(date)),
  ];
  return (
    <div class="day-tile">
      <Send command={askForPuzzle({ by: 'day', date })}>
        <Icon name="calendar" />
        <Noted
          label={say('puzzles-day')}
          note={say('puzzles-day-note', { date: dateText(date), isSolved })}
        />
        {isSolved && <i class="day-mark" data-game="puzzle" data-standing="won" />}
      </Send>
      <Button
        aria-label={say('puzzles-day-share')}
        onClick={() => send(lines.join('\n'), false, say('puzzles-day'))}
      >
        <Icon name="share-2" />
      </Button>
    </div>
  );
}

export function OwnRow() {
  const { otherItems } = useClub().state;
  const open = useOpenTurning();
  const { due, waiting } = useMemo(() => openTurnings(otherItems, Date.now()), [otherItems]);
  const note =
    due.length > 0
      ? say('own-due', { count: due.length })
      : waiting.length > 0
        ? say('own-waiting', { count: waiting.length, days: DAYS_AWAY })
        : say('own-none');
  return (
    <Button class="row link" disabled={due.length === 0} onClick={() => open(due[0].game, true)}>
      <Icon name="rewind" />
      <Noted label={say('own')} note={note} />
    </Button>
  );
}

export function Themes({ rated }: { rated: readonly Rated[] }) {
  return (
    <>
      <h3>{say('themes')}</h3>
      <div class="theme-tiles">
        {themeStandings(rated).map(({ theme, form, solved, tried }) => (
          <Send
            key={theme}
            title={say(`theme-${theme}-note`)}
            command={askForPuzzle({ by: 'rating', theme })}
          >
            <b>{say(`theme-${theme}`)}</b>{' '}
            <small data-form={form}>
              {tried > 0 ? say('theme-count', { solved, tried }) : say(`theme-${theme}-note`)}
              {form !== 'even' && ` · ${say(`form-${form}`)}`}
            </small>
            {tried > 0 && <ShareBar count={solved} of={tried} />}
          </Send>
        ))}
      </div>
    </>
  );
}

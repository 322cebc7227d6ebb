import { useMemo, useRef, useState } from 'preact/hooks';
import { askForPuzzle } from '../../activities/activity';
import { BadInput, orBadInput } from '../../formats/bad-input';
import { parsePuzzleNumber } from '../../puzzles/numbers';
import { PUZZLES } from '../../puzzles/puzzle';
import { countSolvedUnaided, FIRST_RATING, type Rated, ratedTries, ratingAfter } from '../../puzzles/rating';
import { explainFault } from '../../words/faults';
import { say } from '../../words/say';
import { LineChart } from '../book/line-chart';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Figure } from '../kit/parts';
import { useSender } from '../kit/sender';
import { DayTile, NextPuzzle, OwnRow, Themes } from './tiles';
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

export function PuzzlesSheet() {
  const { otherItems } = useClub().state;
  const rated = useMemo(() => ratedTries(otherItems), [otherItems]);
  const [remark, setRemark] = useState('');
  const sender = useSender();
  return (
    <Paper title={say('puzzles')} remark={remark || sender.remark}>
      <div class="spread">
        <div>
          <NextPuzzle />
          <DayTile send={sender.send} />
          {sender.uncopied}
          <OwnRow />
          <ByNumber onRemark={setRemark} />
        </div>
        <div>
          <Themes rated={rated} />
          <div class="figures">
            <Figure value={String(ratingAfter(rated))} label={say('puzzle-your-rating')} />
            <Figure value={countSolvedUnaided(otherItems)} label={say('puzzles-solved', { all: PUZZLES })} />
          </div>
          {rated.length > 0 && <RatingChart rated={rated} />}
          <p class="note small">{say('rating-note')}</p>
        </div>
      </div>
    </Paper>
  );
}

import { useMemo } from 'preact/hooks';
import { askFor } from '../../activities/activity';
import { figuresByGrade, type GradeFigures } from '../../book/by-grade';
import { GAMES_TO_SHOW, type RatedGame, ratingAfterGames } from '../../book/game-rating';
import { isOwnWin } from '../../book/statistics';
import { meanOf, sampleFrom } from '../../book/trends';
import { isNumbered } from '../../record/table';
import { newTable } from '../../tables/request';
import { changeText } from '../../words/figures';
import { say } from '../../words/say';
import { LineChart } from '../book/line-chart';
import { dateOf, usePars, useResults, useToday } from '../kit/hooks';
import { figureText, Icon } from '../kit/parts';
import { ShareBar } from '../kit/share-bar';
import { Way } from '../kit/way';
import { HabitCard } from './habit';
import { useRatedGames } from './hooks';
import { LadderWay } from './ladder-way';
import './progress.css';

const MOST_POINTS = 120;
/** Par takes the solver a moment for each table, so only a grade's latest wins are set against it. */
const PAR_SAMPLE = 10;

function RatingHistory({ rated }: { rated: readonly RatedGame[] }) {
  const month = useToday().slice(0, 7);
  const shown = rated.slice(GAMES_TO_SHOW - 1);
  const rating = ratingAfterGames(rated);
  const monthBegan = shown.findLast(({ game }) => dateOf(game.result.at) < month) ?? shown[0];
  const change = rating - monthBegan.rating;
  const ratings = sampleFrom(shown, MOST_POINTS).map((each) => each.rating);
  return (
    <>
      <p class="game-rating">
        <b>{rating}</b>{' '}
        {change !== 0 && (
          <span data-gain={change > 0}>
            <Icon name="trending-up" /> {say('progress-month', { change: changeText(change) })}
          </span>
        )}
      </p>
      {ratings.length > 1 && (
        <LineChart
          values={ratings}
          step={100}
          textOf={String}
          label={say('progress-history', { first: String(ratings[0]), last: String(rating) })}
        />
      )}
    </>
  );
}

function GradeLine({ figures: { row, games, won, clean } }: { figures: GradeFigures }) {
  const wins = useMemo(
    () =>
      games
        .flatMap((game) => (isOwnWin(game) && isNumbered(game.table) ? [{ ...game, table: game.table }] : []))
        .slice(-PAR_SAMPLE),
    [games],
  );
  const pars = usePars(useMemo(() => wins.map(({ table }) => table), [wins]));
  const over = pars.flatMap((par, index) => (par === undefined ? [] : [wins[index].result.moves - par]));
  return (
    <tr class={row === 'hard' ? 'apart' : undefined}>
      <th scope="row">{row === 'hard' ? say('kind-hard') : say(`grade-${row}`)}</th>
      <td>
        <span class="won-share">
          <ShareBar count={won} of={games.length} />
          {say('theme-count', { solved: won, tried: games.length })}
        </span>
      </td>
      <td>{figureText(clean)}</td>
      <td>{figureText(over.length > 0 ? changeText(Math.round(meanOf(over))) : undefined)}</td>
    </tr>
  );
}

function ByGrade() {
  const results = useResults();
  const rows = useMemo(() => figuresByGrade(results), [results]);
  return (
    <table class="by-grade">
      <thead>
        <tr>
          <th scope="col">{say('progress-grade')}</th>
          <th scope="col">{say('progress-won')}</th>
          <th scope="col">{say('progress-clean')}</th>
          <th scope="col">{say('progress-over-par')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((figures) => (
          <GradeLine key={figures.row} figures={figures} />
        ))}
      </tbody>
    </table>
  );
}

/** One rating, the grades, and one habit to work on. */
export function ProgressPage() {
  const rated = useRatedGames();
  const missing = GAMES_TO_SHOW - rated.length;
  return (
    <div class="spread">
      <div>
        <h3>{say('progress-rating')}</h3>
        {missing > 0 ? (
          <p class="blank">{say('progress-too-few', { games: missing })}</p>
        ) : (
          <RatingHistory rated={rated} />
        )}
        <p class="note small">{say('progress-rule')}</p>
        <ByGrade />
      </div>
      <div>
        <HabitCard />
        <Way
          icon="play"
          label={say('suits')}
          note={say('suits-note')}
          command={askFor(newTable({ by: 'rated' }))}
        />
        <LadderWay />
      </div>
    </div>
  );
}

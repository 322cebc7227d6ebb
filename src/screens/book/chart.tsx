import { Fragment } from 'preact';
import type { Summary } from '../../book/book';
import { isWin } from '../../book/statistics';
import { clockText } from '../../words/figures';
import { tableName } from '../../words/names';
import { say } from '../../words/say';
import './chart.css';

const RECENT = 20;

/** A bar for each recent game: filled for a win, hollow for a loss, and gold for the best time. */
export function RecentChart({ results, fastest }: { results: readonly Summary[]; fastest?: Summary }) {
  const games = results.slice(-RECENT);
  const top = 2 * Math.max(1, Math.ceil(Math.max(...games.map(({ result }) => result.time)) / 120_000));
  const yOf = (minutes: number) => 96 - (minutes / top) * 88;
  const bar = (game: Summary, index: number) => {
    const { outcome, time } = game.result;
    const height = Math.max(3, 96 - yOf(time / 60_000));
    return (
      <rect
        key={game.id}
        class={game === fastest ? 'best' : outcome}
        x={31 + (RECENT - games.length + index) * 21}
        y={96 - height}
        width={12}
        height={height}
        rx={1.5}
      >
        <title>{say('chart-bar', { table: tableName(game.table), outcome, time: clockText(time) })}</title>
      </rect>
    );
  };
  return (
    <svg
      class="chart"
      viewBox="0 0 446 122"
      role="img"
      aria-label={say('chart-label', { games: games.length, won: games.filter(isWin).length })}
    >
      {[0, top / 2, top].map((minutes) => (
        <Fragment key={minutes}>
          <path class="grid" d={`M26 ${yOf(minutes)}H446`} />
          <text x={20} y={yOf(minutes) + 4} text-anchor="end">
            {minutes}
          </text>
        </Fragment>
      ))}
      {games.map(bar)}
      {(['won', 'lost', 'best'] as const).map((look, index) => (
        <Fragment key={look}>
          <rect class={look} x={31 + index * 112} y={106} width={10} height={10} rx={1.5} />
          <text x={46 + index * 112} y={115}>
            {say(`chart-${look}`)}
          </text>
        </Fragment>
      ))}
      <text x={444} y={115} text-anchor="end">
        {say('chart-latest')}
      </text>
    </svg>
  );
}

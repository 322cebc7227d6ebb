import { useMemo } from 'preact/hooks';
import type { Summary } from '../../book/book';
import { isOwnWin, isWin } from '../../book/statistics';
import { meanOf, medianOf, sampleFrom, trendOf } from '../../book/trends';
import { isNumbered } from '../../record/table';
import { changeText, clockText, percentText } from '../../words/figures';
import { say } from '../../words/say';
import { usePars } from '../kit/hooks';
import { useMemory } from '../kit/memory';
import { Tabs } from '../kit/parts';
import { RecentChart } from './chart';
import { LineChart } from './line-chart';

const VIEWS = ['recent', 'rate', 'time', 'par'] as const;
/** Par takes the solver a moment for each table, so that trend is drawn from a sample. */
const PAR_SAMPLE = 48;

function Trend({
  view,
  values,
  step,
  textOf,
}: {
  view: 'rate' | 'time' | 'par';
  values: readonly number[];
  step: number;
  textOf: (value: number) => string;
}) {
  if (values.length === 0) return <p class="note blank">{say('trend-blank')}</p>;
  const label = say('trend-label', {
    trend: say(`trend-${view}`),
    first: textOf(values[0]),
    last: textOf(values[values.length - 1]),
  });
  return <LineChart values={values} step={step} textOf={textOf} label={label} />;
}

function ParTrend({ results }: { results: readonly Summary[] }) {
  const wins = useMemo(
    () =>
      sampleFrom(
        results.flatMap((game) =>
          isOwnWin(game) && isNumbered(game.table) ? [{ ...game, table: game.table }] : [],
        ),
        PAR_SAMPLE,
      ),
    [results],
  );
  const pars = usePars(useMemo(() => wins.map(({ table }) => table), [wins]));
  const over = pars.flatMap((par, index) => (par === undefined ? [] : [wins[index].result.moves - par]));
  return (
    <Trend
      view="par"
      values={trendOf(over, meanOf)}
      step={10}
      textOf={(moves) => changeText(Math.round(moves))}
    />
  );
}

/** The recent games, and how the figures have moved from the first game to the latest. */
export function Trends({ results, fastest }: { results: readonly Summary[]; fastest?: Summary }) {
  const [view, setView] = useMemory<(typeof VIEWS)[number]>('trend', 'recent');
  return (
    <>
      <Tabs
        class="tabs kinds"
        names={VIEWS}
        chosen={view}
        labelOf={(name) => say(`trend-${name}`)}
        onChoose={setView}
      />
      <p class="note small">{say(`trend-${view}-note`)}</p>
      {view === 'recent' &&
        (results.length > 0 ? (
          <RecentChart results={results} fastest={fastest} />
        ) : (
          <p class="note blank">{say('chart-blank')}</p>
        ))}
      {view === 'rate' && (
        <Trend
          view={view}
          values={trendOf(
            results.map((game) => Number(isWin(game))),
            meanOf,
          )}
          step={0.25}
          textOf={percentText}
        />
      )}
      {view === 'time' && (
        <Trend
          view={view}
          values={trendOf(
            results.filter(isOwnWin).map(({ result }) => result.time),
            medianOf,
          )}
          step={60_000}
          textOf={clockText}
        />
      )}
      {view === 'par' && <ParTrend results={results} />}
    </>
  );
}

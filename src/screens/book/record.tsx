import { useMemo, useState } from 'preact/hooks';
import type { Summary } from '../../club/book';
import { CLASSIC_DEALS } from '../../club/known-deals';
import { newTable } from '../../club/request';
import { inLedger, progressOf, statisticsOf } from '../../club/statistics';
import { KINDS, ledgerOf } from '../../club/table';
import { askFor } from '../../play/command';
import { clockText, percentText } from '../../words/figures';
import { briefTableName, variantName } from '../../words/names';
import { type PlainMessage, say } from '../../words/say';
import { today, useClub } from '../context';
import { Figure, figureText, Heading, Noted, Send, Tabs } from '../parts';
import { RecentChart } from './chart';

function Entry({ label, note, value }: { label: PlainMessage; note?: string; value?: string | number }) {
  return (
    <p class="entry">
      {say(label)} <small>{note}</small> <b>{figureText(value)}</b>
    </p>
  );
}

/** The left page: the figures of one kind of table, and the way through the 32,000. */
export function RecordPage({ results: all }: { results: readonly Summary[] }) {
  const { table } = useClub().state.game;
  const [kind, setKind] = useState(table.kind === 'board' ? 'classic' : ledgerOf(table));
  const results = useMemo(() => inLedger(all, kind), [all, kind]);
  const variants = useMemo(() => {
    const tables = [table, ...all.map((game) => game.table)].filter((each) => each.kind === 'variant');
    return [...new Map(tables.map((each) => [ledgerOf(each), each]))].sort(([a], [b]) => (a < b ? -1 : 1));
  }, [all, table]);
  const { played, won, clean, streak, fastest, shortest, medianTime } = useMemo(
    () => statisticsOf(results, today()),
    [results],
  );
  const { solved, next } = useMemo(() => progressOf(all), [all]);
  const run = say(kind === 'evening' ? 'record-evenings-in-a-row' : 'record-wins-in-a-row');
  // Rounded down, so that 100% means every game.
  const rate = played > 0 ? percentText(Math.floor((100 * won) / played) / 100) : undefined;
  return (
    <div>
      <Tabs
        class="tabs kinds"
        names={KINDS}
        chosen={KINDS.find((each) => each === kind)}
        labelOf={(name) => say(`kind-${name}`)}
        onChoose={setKind}
      />
      {variants.length > 0 && (
        <select
          class="variants"
          aria-label={say('record-variant')}
          value={variants.some(([ledger]) => ledger === kind) ? kind : ''}
          onChange={({ currentTarget }) => setKind(currentTarget.value || 'classic')}
        >
          <option value="">{say('record-variant')}</option>
          {variants.map(([ledger, rules]) => (
            <option key={ledger} value={ledger}>
              {variantName(rules)}
            </option>
          ))}
        </select>
      )}
      <div class="figures">
        <Figure value={played} label={say('record-played')} />
        <Figure value={won} label={say('record-won')} />
        <Figure value={rate} label={say('record-rate')} />
      </div>
      <Entry label="record-streak" note={run} value={streak.current} />
      <Entry label="record-best-streak" note={run} value={streak.best} />
      <Entry label="record-clean" note={say('record-clean-note')} value={clean} />
      <Entry
        label="record-best-time"
        note={fastest && briefTableName(fastest.table)}
        value={fastest && clockText(fastest.result.time)}
      />
      <Entry
        label="record-median"
        note={say('record-median-note')}
        value={medianTime === undefined ? undefined : clockText(medianTime)}
      />
      <Entry
        label="record-fewest"
        note={shortest && briefTableName(shortest.table)}
        value={shortest?.result.moves}
      />
      <Heading title={say('chart')} note={say('chart-note')} />
      {played > 0 ? (
        <RecentChart results={results} fastest={fastest} />
      ) : (
        <p class="note blank">{say('chart-blank')}</p>
      )}
      {!variants.some(([ledger]) => ledger === kind) && (
        <div class="row pair">
          <Noted
            label={say('record-tour')}
            note={say('record-tour-note', { solved, winnable: CLASSIC_DEALS - 1 })}
          />
          {next !== undefined && (
            <Send class="minor" command={askFor(newTable({ by: 'number', kind: 'classic', deal: next }))}>
              {say('record-tour-next', { deal: String(next) })}
            </Send>
          )}
        </div>
      )}
    </div>
  );
}

import { useMemo } from 'preact/hooks';
import type { State } from '../../app/state';
import type { Summary } from '../../book/book';
import { historiesOf, totalOf } from '../../book/histories';
import { ALL_KINDS, carriedInto, inCategory, statisticsOf } from '../../book/statistics';
import { categoryOf, KINDS } from '../../record/table';
import { clockText, percentText } from '../../words/figures';
import { briefTableName, variantName } from '../../words/names';
import { type PlainMessage, say } from '../../words/say';
import { HistoryRows } from '../history/rows';
import { useClub } from '../kit/context';
import { today } from '../kit/hooks';
import { useMemory } from '../kit/memory';
import { Figure, figureText, Tabs } from '../kit/parts';
import { Trends } from './trends';

/** Hard is other rules and no grade, so it stands apart from Easy. */
const TABS = [...KINDS.filter((kind) => kind !== 'hard'), 'hard', ALL_KINDS] as const;

function Entry({ label, note, value }: { label: PlainMessage; note?: string; value?: string | number }) {
  return (
    <p class="entry">
      {say(label)} <small>{note}</small> <b>{figureText(value)}</b>
    </p>
  );
}

/** The kind that was played last. A history that was brought since then is of classic games. */
function latestCategory({ play: { game }, otherItems }: State, results: readonly Summary[]): string {
  const last = results.at(-1);
  const isPlayed = game.startedAt !== null && !game.isPractice;
  const playedAt = isPlayed ? game.savedAt : (last?.result.at ?? 0);
  const hasNewerHistory = historiesOf(otherItems).some(
    ({ at, correctedAt }) => Math.max(at, correctedAt) > playedAt,
  );
  const { table } = isPlayed ? game : (last ?? game);
  return hasNewerHistory || table.kind === 'board' ? 'classic' : categoryOf(table);
}

/** The left page: the figures of one kind of table, or of all. */
export function RecordPage({ results: all }: { results: readonly Summary[] }) {
  const { state } = useClub();
  const { otherItems } = state;
  const { table } = state.play.game;
  const [chosen, setKind] = useMemory('category', '');
  const kind = chosen || latestCategory(state, all);
  const carried = totalOf(carriedInto(kind, otherItems));
  const results = useMemo(() => inCategory(all, kind), [all, kind]);
  const variants = useMemo(() => {
    const tables = [table, ...all.map((each) => each.table)].filter((each) => each.kind === 'variant');
    return [...new Map(tables.map((each) => [categoryOf(each), each]))].sort(([a], [b]) => (a < b ? -1 : 1));
  }, [all, table]);
  const { played, won, clean, helped, streak, fastest, shortest, medianTime } = useMemo(
    () => statisticsOf(results, kind, today(), otherItems),
    [results, kind, otherItems],
  );
  const run = say(kind === 'evening' ? 'record-evenings-in-a-row' : 'record-wins-in-a-row');
  // Rounded down, so that 100% means every game.
  const rate = played > 0 ? percentText(Math.floor((100 * won) / played) / 100) : undefined;
  return (
    <div>
      <Tabs
        class="tabs kinds"
        names={TABS}
        chosen={TABS.find((each) => each === kind)}
        labelOf={(name) => say(`kind-${name}`)}
        onChoose={setKind}
      />
      {variants.length > 0 && (
        <select
          class="variants"
          aria-label={say('record-variant')}
          value={variants.some(([category]) => category === kind) ? kind : ''}
          onChange={({ currentTarget }) => setKind(currentTarget.value || 'classic')}
        >
          <option value="">{say('record-variant')}</option>
          {variants.map(([category, rules]) => (
            <option key={category} value={category}>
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
      {carried.won + carried.lost > 0 && <p class="note small">{say('record-carried', carried)}</p>}
      <Entry label="record-streak" note={run} value={streak.current} />
      <Entry label="record-best-streak" note={run} value={streak.best} />
      <Entry label="record-clean" note={say('record-clean-note')} value={clean} />
      <Entry label="record-helped" note={say('record-helped-note')} value={helped} />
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
      <Trends results={results} fastest={fastest} />
      <HistoryRows />
    </div>
  );
}

import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { LOST_DEAL } from '../../club/evening';
import type { Figures } from '../../club/extras';
import { type CarriedHistory, correctHistory, historiesOf, isBlank, newHistory } from '../../club/histories';
import { CLASSIC_DEALS } from '../../club/known-deals';
import { parseTotals, TOTALS, type TypedTotals } from '../../club/totals';
import { BadInput, checkSize, orBadInput } from '../../formats/bad-input';
import { countDeals, makeRanges, withoutDeal } from '../../formats/deal-ranges';
import { decodeText } from '../../formats/text';
import { openSheet } from '../../play/command';
import { explainFault } from '../../words/faults';
import { say } from '../../words/say';
import { useClub } from '../context';
import { Paper } from '../dialog';
import { useLoaded } from '../hooks';
import { Button, Noted } from '../parts';
import { KeptHistories, RemoveButton } from './rows';
import './history.css';

type Reader = typeof import('../../formats/table-list');
const [MOST_RANGES_SHOWN, MOST_LINES_SHOWN] = [12, 40];

function understand({ parseTableList }: Reader, typed: TypedTotals, list: string) {
  const [totals, { ranges, skipped }] = [parseTotals(typed), parseTableList(list)];
  const tables = withoutDeal(ranges, LOST_DEAL);
  return { figures: { ...totals, tables }, skipped, hasImpossible: countDeals(tables) < countDeals(ranges) };
}

function Understood({ figures, skipped, hasImpossible }: ReturnType<typeof understand>) {
  const { tables } = figures;
  const [count, onTour] = [countDeals(tables), countDeals(tables, CLASSIC_DEALS)];
  return (
    <>
      <p>{say('carry-totals', figures)}</p>
      <p>
        {count > 0
          ? say('carry-tables', {
              count,
              list: makeRanges(tables.slice(0, MOST_RANGES_SHOWN)),
              isCut: tables.length > MOST_RANGES_SHOWN,
            })
          : say('carry-no-tables')}
      </p>
      {count > onTour && <p>{say('carry-beyond', { count: count - onTour })}</p>}
      {hasImpossible && <p>{say('carry-impossible')}</p>}
      {skipped.slice(0, MOST_LINES_SHOWN).map((entry) => (
        <p key={entry.line}>{say('carry-skipped', entry)}</p>
      ))}
      {skipped.length > MOST_LINES_SHOWN && (
        <p>{say('carry-more-skipped', { count: skipped.length - MOST_LINES_SHOWN })}</p>
      )}
    </>
  );
}

/** Totals and tables won from an earlier program. What was understood is shown as it is typed. */
export function HistorySheet({ id }: { id?: string }) {
  const carried = historiesOf(useClub().state.extras).find((history) => history.id === id);
  return <HistoryForm key={carried?.id} carried={carried} />;
}

function HistoryForm({ carried }: { carried?: CarriedHistory }) {
  const {
    state: { extras },
    dispatch,
  } = useClub();
  const reader = useLoaded(() => import('../../formats/table-list'));
  const [typed, setTyped] = useState<TypedTotals>(
    carried
      ? {
          won: String(carried.won),
          lost: String(carried.lost),
          streak: String(carried.streak),
          bestStreak: String(carried.bestStreak),
        }
      : {},
  );
  const [list, setList] = useState(makeRanges(carried?.tables ?? []));
  const [remark, setRemark] = useState('');
  useEffect(() => setRemark(''), [list, typed]);
  const picker = useRef<HTMLInputElement>(null);
  const read = useMemo(
    () => reader && orBadInput(() => understand(reader, typed, list)),
    [reader, typed, list],
  );
  const leave = () => dispatch(openSheet({ name: 'book', part: 'record' }));
  const keep = (figures: Figures) => {
    const date = Date.now();
    const items = carried ? correctHistory(carried, figures, date) : [newHistory(extras, figures, date)];
    dispatch({ type: 'extras', extras: items });
    leave();
  };
  const open = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    try {
      checkSize(file.size);
      const text = decodeText(new Uint8Array(await file.arrayBuffer()));
      // Each is read by its own headings, so only the tables of what was there are kept.
      const before = reader && orBadInput(() => reader.parseTableList(list).ranges);
      reader?.parseTableList(text);
      setList(
        [before && !(before instanceof BadInput) && makeRanges(before), text].filter(Boolean).join('\n'),
      );
    } catch (error) {
      setRemark(
        error instanceof BadInput
          ? explainFault(error.fault)
          : say('import-failed', { error: String(error) }),
      );
    }
  };
  const figures = read && !(read instanceof BadInput) ? read.figures : undefined;
  const actions = (
    <>
      {carried && <RemoveButton class="action danger" history={carried} onRemoved={leave} />}
      <Button
        class="action main"
        disabled={!figures || isBlank(figures)}
        onClick={() => figures && keep(figures)}
      >
        {say('carry-keep')}
      </Button>
    </>
  );
  return (
    <Paper
      title={say('carry')}
      remark={
        reader === null
          ? say('report-screens-failed')
          : read instanceof BadInput
            ? explainFault(read.fault)
            : remark
      }
      actions={actions}
    >
      {!carried && <KeptHistories canRemove />}
      <div class="totals">
        {TOTALS.map((name) => (
          <label key={name} class="field">
            {say(`carry-${name}`)}
            <input
              type="text"
              inputMode="numeric"
              autocomplete="off"
              value={typed[name] ?? ''}
              onInput={({ currentTarget }) => setTyped({ ...typed, [name]: currentTarget.value })}
            />
          </label>
        ))}
      </div>
      <label class="field">
        <Noted label={say('carry-list')} note={say('carry-list-note')} />
        <textarea
          class="list"
          rows={3}
          spellcheck={false}
          value={list}
          onInput={({ currentTarget }) => setList(currentTarget.value)}
        />
      </label>
      <Button class="minor" onClick={() => picker.current?.click()}>
        {say('carry-file')}
      </Button>
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => void open(currentTarget)} />
      {read && !(read instanceof BadInput) && (
        <section class="understood" aria-live="polite">
          <h3>{say('carry-understood')}</h3>
          <Understood {...read} />
        </section>
      )}
    </Paper>
  );
}

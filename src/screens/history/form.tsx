import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { BACK, openScreen } from '../../activities/activity';
import { type CarriedHistory, correctHistory, isBlank, newHistory } from '../../book/histories';
import { parseTotals, TOTALS, type TypedTotals } from '../../book/totals';
import { BadInput, orBadInput } from '../../formats/bad-input';
import { countDeals, type DealRange, joinRanges, makeRanges, withoutRanges } from '../../formats/deal-ranges';
import type { Figures } from '../../record/other-items';
import { LOST_DEAL } from '../../tables/evening';
import { CLASSIC_DEALS } from '../../tables/known-deals';
import { explainFault } from '../../words/faults';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Button } from '../kit/parts';
import { KeptHistories, RemoveButton } from './rows';
import { type Source, sourceOf, tablesFrom } from './sources';
import { TablesField } from './tables-field';

const MOST_RANGES_SHOWN = 12;

function Understood({ figures, hasImpossible }: { figures: Figures; hasImpossible: boolean }) {
  const { tables } = figures;
  const count = countDeals(tables);
  const beyond = count - countDeals(tables, CLASSIC_DEALS);
  const list = makeRanges(tables.slice(0, MOST_RANGES_SHOWN));
  const isCut = tables.length > MOST_RANGES_SHOWN;
  return (
    <>
      <p>{say('carry-totals', figures)}</p>
      <p>{count > 0 ? say('carry-tables', { count, list, isCut }) : say('carry-no-tables')}</p>
      {beyond > 0 && <p>{say('carry-beyond', { count: beyond })}</p>}
      {hasImpossible && <p>{say('carry-impossible')}</p>}
    </>
  );
}

function TotalsFields({ typed, onChange }: { typed: TypedTotals; onChange: (typed: TypedTotals) => void }) {
  return (
    <div class="totals">
      {TOTALS.map((name) => (
        <label key={name} class="field">
          {say(`carry-${name}`)}
          <input
            type="text"
            name={name}
            inputMode="numeric"
            autocomplete="off"
            value={typed[name] ?? ''}
            onInput={({ currentTarget }) => onChange({ ...typed, [name]: currentTarget.value })}
          />
        </label>
      ))}
    </div>
  );
}

const asTyped = ({ won, lost, streak, bestStreak }: Figures): TypedTotals =>
  Object.fromEntries(
    Object.entries({ won, lost, streak, bestStreak }).map(([name, count]) => [name, String(count || '')]),
  );

function allTablesFrom(sources: readonly Source[]): DealRange[] | undefined {
  const each = sources.map(tablesFrom);
  return each.every((ranges) => ranges !== undefined) ? joinRanges(each.flat()) : undefined;
}

/** Totals and tables won from an earlier program. What was understood is shown as it is typed. */
export function HistoryForm({ corrected }: { corrected?: CarriedHistory }) {
  const { state, dispatch } = useClub();
  const [typed, setTyped] = useState(corrected ? asTyped(corrected) : {});
  const [sources, setSources] = useState<readonly Source[]>(() => [
    sourceOf(makeRanges(corrected?.tables ?? [])),
  ]);
  const [fileRemark, setFileRemark] = useState('');
  const totals = orBadInput(() => parseTotals(typed));
  const listed = useMemo(() => allTablesFrom(sources), [sources]);
  const tables = useMemo(() => listed && withoutRanges(listed, [[LOST_DEAL, LOST_DEAL]]), [listed]);
  const figures = tables && !(totals instanceof BadInput) ? { ...totals, tables } : undefined;
  const refusal = [totals, ...sources.map(({ reading }) => reading)].find((each) => each instanceof BadInput);

  // The screen's root belongs to the dialog, which knows nothing of this form.
  const summary = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const root = summary.current?.closest('dialog');
    if (tables && !fileRemark) root?.setAttribute('data-tables', makeRanges(tables));
    else root?.removeAttribute('data-tables');
  }, [tables, fileRemark]);

  const changeSources = (changed: readonly Source[]) => {
    setSources(changed);
    setFileRemark('');
  };
  /** To the figures that have just changed, in place of this screen. */
  const leave = () => {
    dispatch(BACK);
    dispatch(openScreen({ name: 'book', part: 'record' }));
  };
  const keep = (stated: Figures) => {
    const date = Date.now();
    const otherItems = corrected
      ? correctHistory(corrected, stated, date)
      : [newHistory(state.otherItems, stated, date)];
    dispatch({ type: 'other-items', otherItems });
    leave();
  };
  const actions = (
    <>
      {corrected && <RemoveButton class="action danger" history={corrected} onRemoved={leave} />}
      <Button
        class="action main"
        disabled={!figures || isBlank(figures) || !state.hasReadOtherItems}
        onClick={() => figures && keep(figures)}
      >
        {say('carry-keep')}
      </Button>
    </>
  );
  const remark = fileRemark || (refusal ? explainFault(refusal.fault) : tables ? '' : say('grid-unanswered'));
  return (
    <Paper title={say('carry')} remark={remark} actions={actions}>
      {!corrected && <KeptHistories canRemove />}
      <TotalsFields typed={typed} onChange={setTyped} />
      <TablesField sources={sources} onChange={changeSources} onRemark={setFileRemark} />
      <section ref={summary} class="understood" aria-live="polite" hidden={!figures}>
        <h3>{say('carry-understood')}</h3>
        {figures && listed && (
          <Understood figures={figures} hasImpossible={countDeals(figures.tables) < countDeals(listed)} />
        )}
      </section>
    </Paper>
  );
}

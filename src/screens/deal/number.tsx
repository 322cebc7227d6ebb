import { useRef, useState } from 'preact/hooks';
import { askFor } from '../../activities/activity';
import type { Report } from '../../app/report';
import { describeReport } from '../../app/report';
import { LAST_DEAL } from '../../engine/deal';
import { BadInput, orBadInput } from '../../formats/bad-input';
import { parseDealNumber } from '../../formats/deal-number';
import { rulesAt, type Series } from '../../record/table';
import { isKnownLost } from '../../tables/known-deals';
import { lostDeal, newTable } from '../../tables/request';
import { variantName } from '../../words/names';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Noted, Send } from '../kit/parts';

export function NumberSheet() {
  const { state, dispatch } = useClub();
  const input = useRef<HTMLInputElement>(null);
  const hard = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<Report>();
  const { table } = state.play.game;
  // A number means the classic table, unless the player says otherwise each time.
  const [keepsRules, setKeepsRules] = useState(false);
  const variant = table.kind === 'variant' && keepsRules ? table : undefined;
  const submit = (event: Event) => {
    event.preventDefault();
    const deal = orBadInput(() => parseDealNumber(input.current?.value ?? ''));
    const series: Series = variant ?? { kind: hard.current?.checked ? 'hard' : 'classic' };
    if (deal instanceof BadInput) setRefusal({ kind: 'fault', fault: deal.fault });
    else if (isKnownLost(deal, rulesAt(series)))
      setRefusal({ kind: 'lost-deal', ...lostDeal({ ...series, deal }, 'new') });
    else dispatch(askFor(newTable({ by: 'number', ...series, deal })));
  };
  const actions = (
    <>
      {refusal?.kind === 'lost-deal' && (
        <Send class="action" command={askFor(refusal.instead)}>
          {say('number-instead', { deal: String(refusal.next) })}
        </Send>
      )}
      <button key="deal" type="submit" form="table-number" class="action main">
        {say('number-deal')}
      </button>
    </>
  );
  return (
    <Paper title={say('number')} remark={refusal && describeReport(refusal)} actions={actions}>
      <form id="table-number" onSubmit={submit}>
        <label class="field">
          <Noted label={say('number-label')} note={say('number-note', { highest: LAST_DEAL })} />
          <input ref={input} type="text" inputMode="numeric" enterKeyHint="go" autocomplete="off" autofocus />
        </label>
        {table.kind === 'variant' && (
          <label class="row">
            <Noted label={variantName(table)} />
            <input type="checkbox" checked={keepsRules} onChange={() => setKeepsRules(!keepsRules)} />
          </label>
        )}
        {!variant && (
          <label class="row">
            <Noted label={say('box-hard')} note={say('box-hard-note')} />
            <input ref={hard} type="checkbox" />
          </label>
        )}
      </form>
    </Paper>
  );
}

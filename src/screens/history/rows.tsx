import { useState } from 'preact/hooks';
import { openScreen } from '../../activities/activity';
import { type CarriedHistory, historiesOf, removeHistory } from '../../book/histories';
import { countDeals } from '../../formats/deal-ranges';
import { dateText } from '../../words/figures';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { dateOf } from '../kit/hooks';
import { Button, Noted, Send } from '../kit/parts';

interface RemoveProps {
  class: string;
  history: CarriedHistory;
  onRemoved?: () => void;
}

/** It asks once more, in place. */
export function RemoveButton({ history, onRemoved, ...rest }: RemoveProps) {
  const { dispatch } = useClub();
  const [isAsking, setAsking] = useState(false);
  const remove = () => {
    dispatch({ type: 'other-items', otherItems: removeHistory(history, Date.now()) });
    onRemoved?.();
  };
  return (
    <Button {...rest} onClick={isAsking ? remove : () => setAsking(true)}>
      {say(isAsking ? 'carry-remove-surely' : 'carry-remove')}
    </Button>
  );
}

export function KeptHistories({ canRemove = false }: { canRemove?: boolean }) {
  return historiesOf(useClub().state.otherItems).map((history) => (
    <div key={history.id} class="row pair kept-history">
      <Noted
        label={say('carry-kept', { ...history, tables: countDeals(history.tables) })}
        note={dateText(dateOf(history.at), 'shortWithYear')}
      />
      <Send class="minor" command={openScreen({ name: 'history', id: history.id })}>
        {say('carry-correct')}
      </Send>
      {canRemove && <RemoveButton class="minor" history={history} />}
    </div>
  ));
}

/** The histories that are kept, and the way to bring one more. */
export function HistoryRows() {
  return (
    <>
      <KeptHistories />
      <div class="row pair">
        <Noted label={say('carry')} note={say('carry-note')} />
        <Send class="minor" command={openScreen({ name: 'history' })}>
          {say('carry-open')}
        </Send>
      </div>
    </>
  );
}

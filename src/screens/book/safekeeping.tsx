import { useState } from 'preact/hooks';
import { CLOSE_SCREENS, openScreen } from '../../activities/activity';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Button, Send } from '../kit/parts';
import { useHasRelay } from '../kit/relay-hooks';
import { describeExport } from './export-and-import';

export function SafekeepingSheet() {
  const { exportBook, dispatch } = useClub();
  const [remark, setRemark] = useState('');
  const hasRelay = useHasRelay();
  const toDevices = () => {
    dispatch(CLOSE_SCREENS);
    dispatch(openScreen({ name: 'book', part: 'devices' }));
  };
  const actions = (
    <>
      {hasRelay && (
        <Button class="action main" onClick={toDevices}>
          {say('safekeeping-get-code')}
        </Button>
      )}
      <Button class="action" onClick={async () => setRemark(await describeExport(exportBook()))}>
        {say('export')}
      </Button>
      <Send class={hasRelay ? 'action' : 'action main'} autofocus command={CLOSE_SCREENS}>
        {say('safekeeping-close')}
      </Send>
    </>
  );
  return (
    <Paper title={say('safekeeping')} remark={remark} actions={actions}>
      <p>{say('safekeeping-warning')}</p>
      {hasRelay && <p>{say('safekeeping-code')}</p>}
      <p>{say('safekeeping-install')}</p>
    </Paper>
  );
}

import { useState } from 'preact/hooks';
import { CLOSE_SCREENS } from '../../activities/activity';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Button, Send } from '../kit/parts';
import { describeExport } from './export-and-import';

export function SafekeepingSheet() {
  const { exportBook } = useClub();
  const [remark, setRemark] = useState('');
  const actions = (
    <>
      <Button class="action" onClick={async () => setRemark(await describeExport(exportBook()))}>
        {say('export')}
      </Button>
      <Send class="action main" autofocus command={CLOSE_SCREENS}>
        {say('safekeeping-close')}
      </Send>
    </>
  );
  return (
    <Paper title={say('safekeeping')} remark={remark} actions={actions}>
      <p>{say('safekeeping-warning')}</p>
      <p>{say('safekeeping-install')}</p>
    </Paper>
  );
}

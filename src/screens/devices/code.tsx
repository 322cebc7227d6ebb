import { BACK } from '../../activities/activity';
import { say } from '../../words/say';
import { CodeCard } from '../kit/code-card';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Actions, Send } from '../kit/parts';
import { Seal } from '../kit/seal';

function Code({ code }: { code: string }) {
  return (
    <div class="code-sheet">
      <p class="centred">{say('code-point')}</p>
      <CodeCard kind="devices" code={code} note={say('code-or-type')} />
      <div class="keep-code">
        <Seal wax="red" icon="key-round" />
        <p>
          <b>{say('code-keep')}</b> {say('code-keep-text')}
        </p>
      </div>
      <p class="note small">{say('code-on-iphone')}</p>
    </div>
  );
}

export function CodeSheet() {
  const { standing, linkView } = useClub().state.sync;
  return (
    <Paper title={say('code')}>
      {linkView && <Code code={linkView.code} />}
      {!linkView && <p>{say(standing === 'working' ? 'book-opening' : 'code-none')}</p>}
      <Actions>
        <Send class="action brass" command={BACK}>
          {say('code-done')}
        </Send>
      </Actions>
    </Paper>
  );
}

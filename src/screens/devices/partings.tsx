// The sheets that name a device, or part from one.

import { useState } from 'preact/hooks';
import { BACK, openScreen } from '../../activities/activity';
import type { LinkedDevice } from '../../contract/sync';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Button, Send } from '../kit/parts';
import { useAttempt } from '../kit/relay-hooks';
import { deviceName } from './linked';

const LONGEST_NAME = 24;

function Parting({ name, onConfirm }: { name: 'unlink' | 'change-code'; onConfirm?: () => void }) {
  const { devices, dispatch } = useClub();
  const [remark, setRemark] = useState('');
  const { attempt, isBusy } = useAttempt(setRemark);
  const close = () => {
    dispatch(BACK);
    onConfirm?.();
  };
  const confirm = () => devices && attempt(name === 'unlink' ? devices.unlink : devices.changeCode, close);
  const actions = (
    <>
      <Send class="action" autofocus command={BACK}>
        {say('not-now')}
      </Send>
      <Button class="action main" aria-disabled={isBusy} onClick={confirm}>
        {say(`parting-${name}-confirm`)}
      </Button>
    </>
  );
  return (
    <Paper title={say(`parting-${name}`)} remark={remark} actions={actions}>
      <p>{say(`parting-${name}-text`)}</p>
    </Paper>
  );
}

export const UnlinkSheet = () => <Parting name="unlink" />;

export function ChangeCodeSheet() {
  const { dispatch } = useClub();
  return <Parting name="change-code" onConfirm={() => dispatch(openScreen({ name: 'device-code' }))} />;
}

function Naming({ device }: { device: LinkedDevice }) {
  const { devices, dispatch } = useClub();
  const [name, setName] = useState(device.name);
  const [remark, setRemark] = useState('');
  const { attempt } = useAttempt(setRemark);
  const label = async (isRemoved: boolean) => devices?.label(device.id, { name: name.trim(), isRemoved });
  const close = () => dispatch(BACK);
  const rename = (event: Event) => {
    event.preventDefault();
    void attempt(() => label(false), close);
  };
  // A device that is removed takes this sheet's contents with it, so the sheet does not wait.
  const remove = () => {
    void label(true);
    close();
  };
  const actions = (
    <>
      {!device.isThisOne && (
        <Button class="action" onClick={remove}>
          {say('device-remove')}
        </Button>
      )}
      <Button class="action main" onClick={rename}>
        {say('code-done')}
      </Button>
    </>
  );
  return (
    <Paper title={deviceName(device)} remark={remark} actions={actions}>
      <form onSubmit={rename}>
        <label class="field">
          {say('device-name')}
          <input
            type="text"
            maxLength={LONGEST_NAME}
            placeholder={say(`device-${device.form}`)}
            value={name}
            autofocus
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
      </form>
      {!device.isThisOne && <p class="note small">{say('device-remove-text')}</p>}
    </Paper>
  );
}

export function DeviceSheet({ id }: { id: string }) {
  const device = useClub().state.sync.linkView?.devices.find((each) => each.id === id);
  if (device) return <Naming device={device} />;
  return (
    <Paper title={say('book-devices')}>
      <p>{say('device-gone')}</p>
    </Paper>
  );
}

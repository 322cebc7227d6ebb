import { useEffect } from 'preact/hooks';
import { openScreen } from '../../activities/activity';
import { isKeepingUp, isLinked } from '../../contract/sync';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Button, Icon, Send } from '../kit/parts';
import { useAttempt, useHasRelay } from '../kit/relay-hooks';
import { Way } from '../kit/way';
import { Linked } from './linked';
import { DevicesPicture } from './picture';
import './devices.css';

export function Devices({ onRemark }: { onRemark: (remark: string) => void }) {
  const { devices, state, dispatch } = useClub();
  const { sync } = state;
  const { attempt, isBusy } = useAttempt(onRemark);
  const showCode = () => dispatch(openScreen({ name: 'device-code' }));
  const link = () => devices && attempt(() => devices.link(), showCode);
  return (
    <section class="devices">
      <DevicesPicture isJoined={isKeepingUp(sync)} />
      {isLinked(sync) ? <Linked onRemark={onRemark} /> : <Unlinked isBusy={isBusy} onLink={link} />}
    </section>
  );
}

function Unlinked({ isBusy, onLink }: { isBusy: boolean; onLink: () => void }) {
  const { devices, state } = useClub();
  const hasRelay = useHasRelay();
  const wasClosed = state.sync.standing === 'closed';
  useEffect(() => () => void (wasClosed && devices?.forgetClosing()), [wasClosed, devices]);
  if (!devices || hasRelay === false)
    return (
      <>
        <h3 class="headline">{say('devices-headline')}</h3>
        <p>{say(devices ? 'devices-no-relay' : 'devices-private')}</p>
        <Way
          icon="smartphone"
          label={say('hand-over')}
          note={say('hand-over-note')}
          command={openScreen({ name: 'hand-over' })}
        />
      </>
    );
  const linkButton = (
    <Button
      class={wasClosed ? 'action' : 'brass'}
      data-action="link-devices"
      aria-disabled={isBusy}
      onClick={onLink}
    >
      {!wasClosed && <Icon name="link" />}
      {say('devices-link')}
    </Button>
  );
  // After a change of code, another device has the new one, so typing it comes first.
  return (
    <>
      <h3 class="headline">{say(wasClosed ? 'devices-closed' : 'devices-headline')}</h3>
      <p>{say(wasClosed ? 'devices-closed-text' : 'devices-text')}</p>
      {!wasClosed && <p>{say('devices-sealed')}</p>}
      {!wasClosed && linkButton}
      <Send class={wasClosed ? 'brass' : 'action'} command={openScreen({ name: 'link' })}>
        {say('devices-have-code')}
      </Send>
      {wasClosed && linkButton}
    </>
  );
}

import { useEffect, useState } from 'preact/hooks';
import { openScreen } from '../../activities/activity';
import type { IconName } from '../../contract/icon';
import type { DeviceForm, LinkedDevice, Sync } from '../../contract/sync';
import { locale, say } from '../../words/say';
import { useClub } from '../kit/context';
import { Actions, Button, Heading, Icon, Noted, Send } from '../kit/parts';
import { useAttempt } from '../kit/relay-hooks';

const ICONS: Record<DeviceForm, IconName> = { phone: 'smartphone', tablet: 'tablet', desktop: 'monitor' };
const MINUTE = 60_000;
const UNITS = [
  { unit: 'day', length: 1440 * MINUTE },
  { unit: 'hour', length: 60 * MINUTE },
  { unit: 'minute', length: MINUTE },
] as const;

export const deviceName = ({ name, form }: LinkedDevice): string => name || say(`device-${form}`);

function agoText(milliseconds: number): string {
  const found = UNITS.find(({ length }) => milliseconds >= length);
  if (!found) return say('device-now');
  return new Intl.RelativeTimeFormat(locale()).format(-Math.floor(milliseconds / found.length), found.unit);
}

function DeviceRows({ devices }: { devices: readonly LinkedDevice[] }) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(Date.now()), MINUTE / 4);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <Heading title={say('devices-yours')} note={say('devices-last-seen')} />
      {devices.map((device) => (
        <Send key={device.id} class="row link way" command={openScreen({ name: 'device', id: device.id })}>
          <Icon name={ICONS[device.form]} />
          <Noted label={deviceName(device)} note={device.isThisOne ? say('device-this') : undefined} />
          <time>{agoText(device.isThisOne ? 0 : Date.now() - device.seenAt)}</time>
        </Send>
      ))}
    </>
  );
}

/** Another device has erased the book. Nothing moves until the player has said what becomes of this one. */
function ErasureQuestion({ onRemark }: { onRemark: (remark: string) => void }) {
  const { devices } = useClub();
  const { attempt, isBusy } = useAttempt(onRemark);
  if (!devices) return null;
  return (
    <>
      <p>{say('devices-asking-text')}</p>
      <Actions>
        <Button class="action main" aria-disabled={isBusy} onClick={() => attempt(devices.unlink)}>
          {say('devices-asking-keep')}
        </Button>
        <Button class="action danger" aria-disabled={isBusy} onClick={() => attempt(devices.obeyErasure)}>
          {say('devices-asking-erase')}
        </Button>
      </Actions>
    </>
  );
}

const signOf = (standing: Sync['standing']): IconName =>
  standing === 'synced' ? 'check' : standing === 'working' ? 'refresh-cw' : 'clock';

export function Linked({ onRemark }: { onRemark: (remark: string) => void }) {
  const { standing, linkView } = useClub().state.sync;
  if (standing === 'unlinked' || standing === 'closed') return null;
  const isAlone = standing === 'synced' && linkView?.devices.length === 1;
  return (
    <>
      <h3 class="headline" data-standing={standing} aria-live="polite">
        <Icon name={signOf(standing)} />
        {say(`devices-standing-${standing}`)}
      </h3>
      {(standing === 'full' || standing === 'refusing') && <p>{say(`devices-${standing}-text`)}</p>}
      {standing === 'asking' && <ErasureQuestion onRemark={onRemark} />}
      {isAlone && <p>{say(linkView.hasJoined ? 'devices-alone' : 'devices-only-one')}</p>}
      {!!linkView?.passedOver && <p>{say('devices-passed-over', { count: linkView.passedOver })}</p>}
      {linkView && standing !== 'asking' && (
        <>
          <DeviceRows devices={linkView.devices} />
          <Send class="brass" data-action="link-devices" command={openScreen({ name: 'device-code' })}>
            <Icon name="plus" />
            {say('devices-add')}
          </Send>
          <Send class="action" command={openScreen({ name: 'link' })}>
            {say('devices-have-code')}
          </Send>
          <div class="partings">
            <Send command={openScreen({ name: 'unlink' })}>{say('devices-unlink')}</Send>
            <Send command={openScreen({ name: 'change-code' })}>{say('devices-lost')}</Send>
          </div>
        </>
      )}
    </>
  );
}

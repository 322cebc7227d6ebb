import { useState } from 'preact/hooks';
import { BACK } from '../../activities/activity';
import { membershipsOf } from '../../book/memberships';
import { type DeviceActions, isKeepingUp, isLinked } from '../../contract/sync';
import { say, sentences } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Button, Send } from '../kit/parts';
import { useAttempt } from '../kit/relay-hooks';
import { describeExport } from './export-and-import';

export function EraseSheet() {
  const { state, eraseBook, exportBook, devices, circles } = useClub();
  const [remark, setRemark] = useState('');
  const { attempt, isBusy } = useAttempt(setRemark);
  const linked = isLinked(state.sync) ? devices : undefined;
  const [isWarned, setWarned] = useState(false);
  const isInCircle = membershipsOf(state.otherItems).length > 0;
  /** The keys go with the book, and nobody else can take the player's results out of a circle. */
  const leaveCircles = async (): Promise<boolean> => {
    const isUntold = !isWarned && !!state.circles.mark && !!(await circles?.leave());
    setWarned(isWarned || isUntold);
    if (isUntold) setRemark(say('erase-circles-untold'));
    return !isUntold;
  };
  const erase = async () => {
    if (await leaveCircles())
      await eraseBook().catch((error: unknown) => setRemark(say('erase-failed', { error: String(error) })));
    return undefined;
  };
  /** Leaving cannot be undone, so it waits until the erasure is known to be possible. */
  const eraseEverywhere = async ({ catchUp, eraseEverywhere }: DeviceActions) =>
    (await catchUp()) ?? ((await leaveCircles()) ? eraseEverywhere() : undefined);
  const actions = (
    <>
      <Send class="action main" autofocus command={BACK}>
        {say('erase-keep')}
      </Send>
      <Button class="action" onClick={async () => setRemark(await describeExport(exportBook()))}>
        {say('erase-export')}
      </Button>
      {linked ? (
        <>
          <Button class="action danger" aria-disabled={isBusy} onClick={() => attempt(linked.eraseHere)}>
            {say('erase-here')}
          </Button>
          <Button
            class="action danger"
            aria-disabled={isBusy}
            onClick={() => attempt(() => eraseEverywhere(linked))}
          >
            {say('erase-everywhere')}
          </Button>
        </>
      ) : (
        <Button class="action danger" aria-disabled={isBusy} onClick={() => attempt(erase)}>
          {say('erase-confirm')}
        </Button>
      )}
    </>
  );
  const isBehind = !isKeepingUp(state.sync);
  return (
    <Paper title={say('erase', state)} remark={remark} actions={actions}>
      {linked && <p>{sentences(say('erase-here-text'), isBehind && say('erase-here-unsent'))}</p>}
      <p>
        {sentences(
          linked && say('erase-everywhere-text'),
          say('erase-warning', state),
          isInCircle && say('erase-circles'),
        )}
      </p>
    </Paper>
  );
}

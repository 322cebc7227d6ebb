import { useEffect, useRef, useState } from 'preact/hooks';
import type { CircleRefusal } from '../../contract/circles';
import { BadInput } from '../../formats/bad-input';
import { explainFault } from '../../words/faults';
import { say } from '../../words/say';
import { useClub } from './context';

/** Undefined until the host has answered. */
export function useHasRelay(): boolean | undefined {
  const { devices } = useClub();
  const [hasRelay, setHasRelay] = useState<boolean>();
  useEffect(() => void devices?.hasRelay().then(setHasRelay), [devices]);
  return hasRelay;
}

/** What a sheet says of a code: at first the fault of one that a link `brought`, in whichever language has come since. */
export function useRemark(brought?: string | BadInput) {
  const [remark, setRemark] = useState<string>();
  return [remark ?? (brought instanceof BadInput ? explainFault(brought.fault) : ''), setRemark] as const;
}

/** Runs one action at a time, and tells why if it fails. `onDone` is dropped if the player has left the screen. */
export function useAttempt(onRemark: (remark: string) => void) {
  const [isBusy, setBusy] = useState(false);
  const isRunning = useRef(false);
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  async function attempt(action: () => Promise<CircleRefusal | 'closed' | undefined>, onDone?: () => void) {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    onRemark('');
    const refusal = await action().catch(() => 'no-storage' as const);
    isRunning.current = false;
    setBusy(false);
    if (refusal) onRemark(say(`relay-failed-${refusal}`));
    else if (isShown.current) onDone?.();
  }
  return { attempt, isBusy };
}

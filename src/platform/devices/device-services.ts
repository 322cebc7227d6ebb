import type { DeviceActions } from '../../contract/sync';
import type { Autosave } from '../../storage/autosave';
import { fetchHost } from '../host';
import type { Linking } from './linking';

/** What the screens can do about linked devices. Where the code that syncs does not come, there is no connection. */
export function deviceServices(linking: Linking, autosave: Autosave) {
  const started = <T>(act: (actions: DeviceActions) => Promise<T>) =>
    linking.start().then(act, () => 'offline' as const);
  const actions: DeviceActions = {
    link: (code) => started((each) => each.link(code)),
    unlink: () => started((each) => each.unlink()),
    changeCode: () => started((each) => each.changeCode()),
    label: (id, label) => started((each) => each.label(id, label)),
    catchUp: () => started((each) => each.catchUp()),
    eraseEverywhere: () => started((each) => each.eraseEverywhere()),
    obeyErasure: () => started((each) => each.obeyErasure()),
    // Emptying the store unlinks the device too, so this needs no network.
    eraseHere: () =>
      linking.start().then(
        (each) => each.eraseHere(),
        () => autosave.erase().then(() => undefined),
      ),
  };
  return {
    ...actions,
    forgetClosing: linking.forgetClosing,
    hasRelay: async () => (await fetchHost())?.hasRelay,
  };
}

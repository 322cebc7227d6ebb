import type { CircleActions } from '../../contract/circles';
import type { StartCircling } from './follow-circles';

const OFFLINE = { refusal: 'offline' } as const;

/** What the screens can do about circles. Where the code for them does not come, there is no connection. */
export const circleServices = (start: StartCircling): CircleActions => ({
  join: (joining) =>
    start().then(
      (circling) => circling.join(joining),
      () => OFFLINE,
    ),
  renew: (id) =>
    start().then(
      (circling) => circling.renew(id),
      () => OFFLINE,
    ),
  leave: (id) =>
    start().then(
      (circling) => circling.leave(id),
      () => OFFLINE.refusal,
    ),
  see: (id) =>
    start().then(
      (circling) => circling.see(id),
      () => undefined,
    ),
  gameOf: (id, member, date) =>
    start().then(
      (circling) => circling.gameOf(id, member, date),
      () => undefined,
    ),
});

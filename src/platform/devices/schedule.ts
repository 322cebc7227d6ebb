// When a round runs. A move waits at most one gap to be sent and one poll to be seen, which is under 15 seconds.

import type { Bus } from '../../app/bus';
import { isLinked, type Sync } from '../../contract/sync';

export const POLL_MS = 7000;
/** Between two puts, so that a run of quick moves makes one file. */
const GAP_MS = 5000;
/** Changes that come together go together. */
const SETTLE_MS = 250;
/** A relay that is full or says no will not soon say otherwise. */
const REFUSED_MS = 60_000;

export interface Rounds {
  round(): Promise<{ readonly hasSent: boolean }>;
  standing(): Sync['standing'];
  pollMs?(): number;
}

/** Gives the function to call when there is something to send. */
export function scheduleRounds({ state, subscribe }: Bus, rounds: Rounds): () => void {
  let timer: number | undefined;
  let dueAt = Number.POSITIVE_INFINITY;
  let sentAt = Number.NEGATIVE_INFINITY;
  let isRunning = false;
  let isWantedAgain = false;

  function within(milliseconds: number): void {
    if (performance.now() + milliseconds >= dueAt) return;
    dueAt = performance.now() + milliseconds;
    clearTimeout(timer);
    timer = window.setTimeout(run, milliseconds);
  }

  const sendSoon = () => within(Math.max(sentAt + GAP_MS - performance.now(), SETTLE_MS));

  async function run(): Promise<void> {
    clearTimeout(timer);
    dueAt = Number.POSITIVE_INFINITY;
    isWantedAgain = isRunning;
    if (isRunning || !isLinked({ standing: rounds.standing() })) return;
    isRunning = true;
    const { hasSent } = await rounds.round().finally(() => {
      isRunning = false;
    });
    if (hasSent) sentAt = performance.now();
    const { isHidden } = state();
    const standing = rounds.standing();
    if (isWantedAgain && isHidden) return run();
    if (isWantedAgain || standing === 'working') return sendSoon();
    // A hidden page looks for no news, but goes on trying to send its own.
    const waits = standing === 'asking' || (isHidden && standing === 'synced');
    const isRefused = standing === 'full' || standing === 'refusing';
    if (!waits) within(isHidden || isRefused ? REFUSED_MS : (rounds.pollMs?.() ?? POLL_MS));
  }

  let wasHidden = state().isHidden;
  // A page that is being put away may not get another timer.
  subscribe(({ isHidden }) => {
    if (isHidden === wasHidden) return;
    wasHidden = isHidden;
    void run();
  });
  window.addEventListener('online', run);
  void run();
  return sendSoon;
}

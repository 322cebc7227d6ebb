import { clearLink, LinkedStore, type Writing } from './linked-store';
import { enterAsDue } from './outgoing';
import { freshCode, freshName } from './sealing';

/** Replaces any link with one that owes the relay the whole book. */
export async function startLink(
  transaction: Writing,
  { code = freshCode('devices'), hasJoined = false, foundFiles = [] as readonly string[] } = {},
): Promise<void> {
  const link = { code, device: freshName(), hasJoined, foundFiles, isClosing: false, entries: 0 };
  const store = new LinkedStore(transaction, link);
  await clearLink(transaction);
  await enterAsDue(store, await store.allIds());
}

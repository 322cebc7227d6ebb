// One circle's dealings with its box. A round lists, reads, puts and deletes, and may stop anywhere.

import { daysAfter, monthOf } from '../formats/date';
import { CLOSING_FILE } from '../formats/relay-protocol';
import { sharesKey } from '../record/key-groups';
import type { Signer } from '../record/secret-items';
import { AT_ONCE, type Box, BoxClosed, RelayFailure } from '../sync/box';
import { TRIES } from '../sync/passed-over';
import { freshName } from '../sync/sealing';
import { inSlices } from '../sync/slices';
import type { CircleStore } from './circle-store';
import { printOf } from './posts';
import { makeSignedFile, parseSignedFile, type SignedFile } from './signed-file';
import { upkeepFor } from './upkeep';
import { datedPostsOf, type FileEntry, onDate, personWith, type Verified, withFiles } from './verified';

/** So many files are stored in one transaction. */
const BATCH = 100;
/** A file may have been spoilt where it lies, so each visit reads this many of the player's own again. */
const CHECKED_EACH_VISIT = 3;

const entryOf = ({ keys, posts }: SignedFile, readAt: number): FileEntry => ({
  keys,
  prints: posts.map(printOf),
  readAt,
});

const ownFilesIn = ({ files }: Verified, keys: readonly string[]): [string, FileEntry][] =>
  Object.entries(files).filter(([, entry]) => sharesKey(entry.keys, keys));

const longestUnchecked = (verified: Verified, keys: readonly string[]): string[] =>
  ownFilesIn(verified, keys)
    .sort(([, a], [, b]) => a.readAt - b.readAt)
    .slice(0, CHECKED_EACH_VISIT)
    .map(([name]) => name);

const isWorthFetching = (known?: FileEntry): boolean =>
  !known || (known.failures !== undefined && known.failures < TRIES);

/** The page's clock and calendar. */
export interface Today {
  readonly now: number;
  readonly today: string;
}

export class CircleExchange {
  private hasChecked = false;

  constructor(
    private readonly store: CircleStore,
    readonly box: Box,
  ) {}

  async verified(): Promise<Verified> {
    return (await this.store.read(this.box.id)).verified;
  }

  /** Takes in every file that is new, and says whether there was one. `keys` are the player's own. */
  async read(keys: readonly string[], { now, today }: Today): Promise<boolean> {
    const before = await this.change((verified) => onDate(verified, today));
    const names = await this.box.list();
    const isClosed = await this.box.isClosed(names);
    const listed = new Set(names.filter((name) => name !== CLOSING_FILE));
    // Only what was known before the list was asked for, since another tab may have put a file since.
    const gone = Object.keys(before.files).filter((name) => !listed.has(name));
    const unread = [...listed].filter((name) => isWorthFetching(before.files[name]));
    const checked = this.hasChecked ? [] : longestUnchecked(before, keys).filter((name) => listed.has(name));
    for (const batch of inSlices([...checked, ...unread], BATCH)) await this.fetch(batch, before, now);
    this.hasChecked = true;
    await this.change((verified) => {
      const next = withoutFiles(verified, gone);
      return isClosed && !next.isClosed ? { ...next, isClosed } : next;
    });
    return unread.length > 0;
  }

  /** Brings the player's files up to date. Says whether anything was put. */
  async write(signers: readonly Signer[], { now, today }: Today): Promise<boolean> {
    const verified = await this.verified();
    const keys = signers.map(({ key }) => key);
    const person = personWith(verified, keys);
    if (!person) return false;
    const posts = [...person.terms, ...datedPostsOf(verified, person)];
    const { puts, deletes } = upkeepFor(posts, Object.fromEntries(ownFilesIn(verified, keys)), keys, today);
    const isLeaving = person.running.length === 0;
    // A box that is full or closed must still let a member take their results out.
    if (isLeaving) await this.delete(deletes);
    if (verified.isClosed) return false;
    for (const contents of puts) {
      const name = freshName();
      await this.box.put(name, makeSignedFile(this.box.id, signers, contents)).catch((error: unknown) => {
        // Only a marker that opens proves that the box is closed, and the next round looks for one.
        throw error instanceof BoxClosed ? new RelayFailure('refusing') : error;
      });
      const entry = entryOf({ keys, posts: contents }, now);
      await this.change((known) => ({ ...known, files: { ...known.files, [name]: entry } }));
    }
    // Another of the player's devices may still be in the last month, and would put back what has expired here.
    const isMonthTurning = monthOf(daysAfter(today, -2)) !== monthOf(today);
    const prints = new Set(deletes.length > 0 ? posts.map(printOf) : []);
    const isSpared = (name: string) =>
      isMonthTurning && !verified.files[name].prints.every((print) => prints.has(print));
    if (!isLeaving) await this.delete(deletes.filter((name) => !isSpared(name)));
    return puts.length > 0;
  }

  private async fetch(names: readonly string[], before: Verified, now: number): Promise<void> {
    const entries: Record<string, FileEntry> = {};
    const files: SignedFile[] = [];
    const take = async (name: string) => {
      const fetched = await this.box.get(name);
      if (!fetched) return;
      const file = fetched.text === undefined ? undefined : parseSignedFile(this.box.id, fetched.text);
      if (file) files.push(file);
      entries[name] = file
        ? entryOf(file, now)
        : passedOver(before.files[name], fetched.text !== undefined, now);
    };
    for (const slice of inSlices(names, AT_ONCE)) await Promise.all(slice.map(take));
    await this.change((verified) => ({
      ...withFiles(verified, files),
      files: { ...verified.files, ...entries },
    }));
  }

  private async delete(names: readonly string[]): Promise<void> {
    await this.box.delete(names);
    await this.change((verified) => withoutFiles(verified, names));
  }

  private change(update: (verified: Verified) => Verified): Promise<Verified> {
    return this.store.change(this.box.id, update);
  }
}

/** Bytes can be spoilt on their way, so a file that did not open is tried again. One of the player's own is replaced. */
function passedOver(known: FileEntry | undefined, hasOpened: boolean, readAt: number): FileEntry {
  if (known?.keys.length) return { keys: known.keys, prints: [], readAt };
  return { keys: [], prints: [], readAt, failures: hasOpened ? TRIES : (known?.failures ?? 0) + 1 };
}

function withoutFiles(verified: Verified, names: readonly string[]): Verified {
  if (names.length === 0) return verified;
  const kept = Object.entries(verified.files).filter(([name]) => !names.includes(name));
  return { ...verified, files: Object.fromEntries(kept) };
}

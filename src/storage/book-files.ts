// The book as a file: written by an export, read by an import, and both for the file that is kept up to date.

import type { Bus } from '../app/bus';
import { unrecordedSettings } from '../app/setting-items';
import { type CarriedHistory, historiesOf } from '../book/histories';
import { BadInput } from '../formats/bad-input';
import { decodeText } from '../formats/text';
import { isOpen, isWorthKeeping } from '../record/attempt';
import {
  checkBookSize,
  type Exported,
  type Imported,
  makeBookFile,
  parseBookFile,
  storable,
} from '../record/book-file';
import { checkedItem } from '../record/checked-item';
import { type Contents, gamesIn, type Item, mergeContents, mergeItems, readItem } from '../record/items';
import { itemsOfKind } from '../record/other-items';
import { isSecret } from '../record/secret-items';
import type { Autosave } from './autosave';
import type { Saved } from './item-store';

/** Entries that are checked between two breaths. */
const SLICE = 200;

async function wholeBook(bus: Bus, { store }: Autosave): Promise<Contents & { isWhole: boolean }> {
  const stored = await store.everything();
  const state = bus.state();
  const inHand = {
    items: [...state.otherItems.values(), ...unrecordedSettings(state, stored.items)],
    unreadable: [],
  };
  return { ...mergeContents([stored, inHand]), isWhole: stored.isWhole };
}

/** Throws BadInput rather than write a file that could not be read again. */
function fileOf(contents: Contents): Blob {
  const file = new Blob([makeBookFile(contents)], { type: 'application/json' });
  checkBookSize(file.size);
  return file;
}

export async function exportBook(bus: Bus, autosave: Autosave): Promise<Exported & { file: Blob }> {
  const book = await wholeBook(bus, autosave);
  const games = gamesIn(book.items).filter(isWorthKeeping);
  return {
    file: fileOf(book),
    games: games.length,
    open: games.filter(isOpen).length,
    isWhole: book.isWhole,
  };
}

interface Checked extends Contents {
  /** Of the file's entries, how many were set aside just now, and how many of those claim a false win. */
  readonly refused: number;
  readonly falseWins: number;
}

/** Reads a file and replays its games, except those that are `isKnown`. Throws BadInput if it is not a whole book. */
async function checkFile(file: Blob, isKnown: (item: Item) => boolean = () => false): Promise<Checked> {
  checkBookSize(file.size);
  const { entries, setAside } = parseBookFile(decodeText(new Uint8Array(await file.arrayBuffer())));
  const items: Item[] = [];
  const refused: unknown[] = [];
  let falseWins = 0;
  for (const [index, entry] of entries.entries()) {
    if (index % SLICE === SLICE - 1) await breathe();
    const item = readItem(entry);
    // No file may put the player into a circle.
    if (item && (isSecret(item) || isKnown(item))) continue;
    const checked = item && checkedItem(item);
    if (checked && !(checked instanceof BadInput)) items.push(checked);
    else refused.push(entry);
    if (checked instanceof BadInput && checked.fault.kind === 'false-win') falseWins++;
  }
  const unreadable = [...refused, ...setAside].map((value) => storable(value));
  return { items, unreadable, refused: refused.length, falseWins };
}

const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Into the store, all of it or none, and from there into the state. */
async function takeIn(autosave: Autosave, { items, unreadable }: Contents): Promise<Saved> {
  await autosave.store.flush();
  const saved = await autosave.store.save(items, unreadable);
  await autosave.otherItems.read();
  await autosave.catchUp(true);
  return saved;
}

/** Merges a file into the book. Throws BadInput if it is not a whole book. */
export async function importBook(bus: Bus, autosave: Autosave, file: Blob): Promise<Imported> {
  const checked = await checkFile(file);
  await autosave.otherItems.read();
  const before = bus.state();
  const { changed, clashes } = await takeIn(autosave, checked);
  const after = bus.state();
  const games = gamesIn(changed);
  const [earlier, histories] = [before, after].map(({ otherItems }) => historiesOf(otherItems));
  const isNew = ({ id, correctedAt }: CarriedHistory) =>
    earlier.find((old) => old.id === id)?.correctedAt !== correctedAt;
  return {
    games: games.length,
    open: games.filter(isOpen).map(({ id }) => id),
    tries: itemsOfKind(after.otherItems, 'try').length - itemsOfKind(before.otherItems, 'try').length,
    hasMatches: changed.some(({ kind }) => kind === 'match'),
    hasHistory: histories.some(isNew),
    hasRemoval: earlier.some(({ id }) => !histories.some((each) => each.id === id)),
    hasSettings: after.settings !== before.settings,
    unreadable: checked.refused - checked.falseWins + clashes.length,
    falseWins: checked.falseWins,
  };
}

/**
 * All that a file and the book hold together, as the file's next contents. What only the file had goes into the
 * book too. Nothing, once `isWanted` is false. Throws BadInput if the file is neither empty nor a whole book.
 */
export async function mergeWithFile(
  bus: Bus,
  autosave: Autosave,
  file: Blob,
  isWanted: () => boolean,
): Promise<{ file: Blob; isWhole: boolean } | undefined> {
  const book = await wholeBook(bus, autosave);
  const byId = new Map(book.items.map((item) => [item.id, item]));
  const isKnown = (item: Item) => {
    const known = byId.get(item.id);
    return !!known && mergeItems(known, item) === known;
  };
  const added = file.size > 0 ? await checkFile(file, isKnown) : { items: [], unreadable: [] };
  // Another tab may have erased the book meanwhile.
  await autosave.catchUp();
  if (!isWanted()) return undefined;
  const merged = mergeContents([book, added]);
  const hasNews = added.items.length > 0 || merged.unreadable.length > book.unreadable.length;
  // Where the store fails, the file is the one safe place, and is written all the same.
  if (hasNews) await takeIn(autosave, added).catch(() => undefined);
  return { file: fileOf(merged), isWhole: book.isWhole };
}

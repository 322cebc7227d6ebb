import { isOpen, isWorthKeeping } from '../club/attempt';
import { audited } from '../club/audit';
import { checkBookSize, type Exported, type Imported, makeBookFile, parseBookFile } from '../club/book-file';
import { readExtra, withExtras } from '../club/extras';
import { historiesOf } from '../club/histories';
import { extrasIn, gamesIn } from '../club/items';
import { readRecord } from '../club/migrations';
import { attemptOf, recordOf } from '../club/record';
import type { GameRecord } from '../club/record-schema';
import { BadInput, orBadInput } from '../formats/bad-input';
import { decodeText } from '../formats/text';
import type { Autosave } from './autosave';

/** Games that are replayed between two breaths. */
const SLICE = 200;

export async function exportBook({ store }: Autosave): Promise<Exported> {
  const { items, unreadable, isWhole } = await store.everything();
  const games = gamesIn(items).filter(isWorthKeeping);
  return {
    text: makeBookFile({ games, extras: extrasIn(items), setAside: [...unreadable] }),
    games: games.length,
    open: games.filter(isOpen).length,
    isWhole,
  };
}

/** Merges a file into the book, all of it or none. Throws BadInput if it is not a whole book. */
export async function importBook(
  autosave: Autosave,
  file: Pick<Blob, 'size' | 'arrayBuffer'>,
): Promise<Imported> {
  checkBookSize(file.size);
  const { games, extras, setAside } = parseBookFile(decodeText(new Uint8Array(await file.arrayBuffer())));
  const [sound, unsound] = [[] as GameRecord[], [] as unknown[]];
  let falseWins = 0;
  for (const [index, value] of games.entries()) {
    const record = readRecord(value);
    const checked = record && orBadInput(() => recordOf(audited(attemptOf(record))));
    if (checked && !(checked instanceof BadInput)) sound.push(checked);
    else unsound.push(value);
    if (checked instanceof BadInput && checked.fault.kind === 'false-win') falseWins++;
    if (index % SLICE === SLICE - 1) await new Promise((resolve) => setTimeout(resolve));
  }
  const readable = extras.flatMap((value) => readExtra(value) ?? []);
  unsound.push(...extras.filter((value) => !readExtra(value)));
  const known = withExtras(new Map(), await autosave.store.extras());
  const before = historiesOf(known);
  const after = historiesOf(withExtras(known, readable));
  await autosave.store.flush();
  const saved = await autosave.store.save([...sound, ...readable], [...unsound, ...setAside]);
  const [changed, clashes] = [gamesIn(saved.changed), saved.clashes];
  autosave.extras.expire();
  await autosave.catchUp(true);
  return {
    games: changed.length,
    open: changed.filter(isOpen).map(({ id }) => id),
    unreadable: unsound.length - falseWins + clashes.length,
    falseWins,
    hasHistory: after.some(
      ({ id, correctedAt }) => before.find((old) => old.id === id)?.correctedAt !== correctedAt,
    ),
    hasRemoval: before.some(({ id }) => !after.some((each) => each.id === id)),
    tries: readable.filter(({ id, kind }) => kind === 'try' && !known.has(id)).length,
  };
}

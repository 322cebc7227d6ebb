import { checkBookSize, EMPTY_BOOK, makeBookFile, parseBookFile, withRecords } from '../club/book';
import { localDate } from '../club/evening';
import { isOpen } from '../club/game';
import { type GameRecord, gameOf, isRecord, recordOf, supersedes } from '../club/record';
import { counted } from '../engine/refusal';
import { attempt, BadInput } from '../formats/bad-input';
import type { Bus } from '../play/bus';
import type { Keeper } from './keeper';
import type { Vault } from './vault';

/** Games that are replayed between two breaths. */
const SLICE = 200;

/** Export, import and erasing. Each answers with a remark on the open sheet. */
export class BookFiles {
  constructor(
    private readonly bus: Bus,
    private readonly keeper: Keeper,
    private readonly vault: Vault | undefined,
  ) {}

  async export(): Promise<void> {
    const { book, unreadable, isWhole } = await this.everything();
    const text = makeBookFile({ games: [...book.records.values()], setAside: unreadable });
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    Object.assign(document.createElement('a'), {
      href,
      download: `freecell-book-${localDate(new Date())}.json`,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    const gap = isWhole
      ? ''
      : ' The browser would not read the stored book, so earlier games may be missing.';
    this.remark(`Exported ${counted(book.records.size, 'game')}.${gap}`);
  }

  async import(file: File): Promise<void> {
    try {
      checkBookSize(file.size);
      this.remark('Reading the file…');
      const { games, setAside } = parseBookFile(await textOf(file));
      const { sound, unsound } = await sortOut(games);
      const { book } = await this.everything();
      const fresh = [...withRecords(EMPTY_BOOK, sound).records.values()].filter((record) =>
        supersedes(record, book.records.get(record.id)),
      );
      await this.vault?.file(fresh, [...unsound, ...setAside]);
      this.keeper.add(fresh);
      await this.keeper.load();
      const added =
        fresh.length > 0
          ? `Imported ${counted(fresh.length, 'game')}.`
          : 'Nothing new: every game in that file is already in the book.';
      this.remark(
        unsound.length > 0 ? `${added} Set aside ${counted(unsound.length, 'unreadable record')}.` : added,
      );
    } catch (error) {
      const cause =
        error instanceof BadInput ? error.message : `The browser could not read or store it (${error}).`;
      this.remark(`${cause} Nothing was changed.`);
    }
  }

  async erase(): Promise<void> {
    try {
      await this.vault?.erase();
      this.keeper.forget();
    } catch (error) {
      this.remark(`The browser would not erase the book (${error}).`);
    }
  }

  /** The book with the open games. Those that are stored keep their stored date, so they are the same in every export. */
  private async everything() {
    const { book, ...rest } = await this.keeper.load();
    const { game, aside } = this.bus.state();
    const stored = this.vault?.shelf.records() ?? [];
    const unsaved = [game, ...aside].filter((each) => isOpen(each) && !this.vault?.shelf.holds(each));
    return {
      book: withRecords(book, [...stored, ...unsaved.map((each) => recordOf(each, Date.now()))]),
      ...rest,
    };
  }

  private remark(text: string): void {
    this.bus.dispatch({ type: 'remark', text });
  }
}

/** An editor on Windows may have saved the file again as UTF-16. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8').decode(
    bytes,
  );
}

async function sortOut(games: readonly unknown[]): Promise<{ sound: GameRecord[]; unsound: unknown[] }> {
  const sorted: { sound: GameRecord[]; unsound: unknown[] } = { sound: [], unsound: [] };
  for (const [index, game] of games.entries()) {
    if (isRecord(game) && !(attempt(() => gameOf(game)) instanceof BadInput)) sorted.sound.push(game);
    else sorted.unsound.push(game);
    if (index % SLICE === SLICE - 1) await new Promise((resolve) => setTimeout(resolve));
  }
  return sorted;
}

import type { Exported } from '../club/book-file';
import { localDate } from '../club/evening';
import { atResult, type Game } from '../club/game';
import { attemptOf, gameIn, recordOf } from '../club/record';
import type { Bus } from '../play/bus';
import type { Autosave } from '../storage/autosave';
import { exportBook, importBook } from '../storage/book-files';
import { download } from './download';
import { reloadPrivately } from './links';
import { findMistakes } from './mistake-finder';
import { addressOf, share } from './sharing';

async function gameById({ store }: Autosave, id: string): Promise<Game | undefined> {
  const record = (await store.inPlay([id])).find((each) => each.id === id);
  return record && gameIn(recordOf(atResult(attemptOf(record))));
}

/** Starts the work that only the screens have a use for. */
export function runScreenServices(bus: Bus, autosave: Autosave): void {
  findMistakes(bus, (id) => gameById(autosave, id));
}

/** What the screens ask of the browser and the store. It is loaded with them. */
export const screenServices = (autosave: Autosave) => ({
  gameById: (id: string) => gameById(autosave, id),
  async exportBook(): Promise<Exported> {
    const exported = await exportBook(autosave);
    download(`freecell-book-${localDate(new Date())}.json`, exported.text);
    return exported;
  },
  importBook: (file: File) => importBook(autosave, file),
  eraseBook: () => autosave.erase(),
  addressOf,
  share,
  reloadPrivately,
});

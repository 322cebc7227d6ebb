import type { Exported } from '../club/book-file';
import { localDate } from '../club/evening';
import { atResult, type Game } from '../club/game';
import { attemptOf, gameIn, recordOf } from '../club/record';
import type { Bus } from '../play/bus';
import type { Autosave } from '../storage/autosave';
import { exportBook, importBook } from '../storage/book-files';
import { Backups } from './backups';
import { download } from './download';
import { reloadPrivately } from './links';
import { findMistakes } from './mistake-finder';
import { parFinder } from './pars';
import { addressOf, canShareFiles, share, shareFile } from './sharing';

async function gameById({ store }: Autosave, id: string): Promise<Game | undefined> {
  const record = (await store.inPlay([id])).find((each) => each.id === id);
  return record && gameIn(recordOf(atResult(attemptOf(record))));
}

const dated = (name: string): string => `freecell-${name}-${localDate(new Date())}`;

/** Starts what the screens ask of the browser and the store. It is loaded with them. */
export function startScreenServices(bus: Bus, autosave: Autosave) {
  const backups = new Backups(bus, () => exportBook(bus, autosave));
  findMistakes(bus, (id) => gameById(autosave, id));
  return {
    gameById: (id: string) => gameById(autosave, id),
    async exportBook(): Promise<Exported> {
      const exported = await exportBook(bus, autosave);
      download(`${dated('book')}.json`, exported.file);
      if (exported.isWhole) backups.made();
      return exported;
    },
    canShareBook: canShareFiles(),
    async shareBook(): Promise<boolean> {
      const { file, isWhole } = await exportBook(bus, autosave);
      const result = await shareFile(dated('book'), file);
      if (result === 'shared' && isWhole) backups.made();
      return result !== 'failed';
    },
    saveLog: (csv: string) => download(`${dated('log')}.csv`, new Blob([csv], { type: 'text/csv' })),
    importBook: (file: File) => importBook(bus, autosave, file),
    eraseBook: () => autosave.erase(),
    findPar: parFinder(),
    backups,
    addressOf,
    share,
    reloadPrivately,
  };
}

import type { Bus } from '../app/bus';
import { localDate } from '../formats/date';
import type { Exported } from '../record/book-file';
import { atResult, type Game } from '../record/game';
import { attemptOf, gameIn, recordOf } from '../record/record';
import type { Autosave } from '../storage/autosave';
import { exportBook, importBook } from '../storage/book-files';
import type { Device } from '../storage/device';
import { recordById } from '../storage/item-store';
import type { FileHandle } from '../storage/kept-file';
import { keepLastSetUp } from '../storage/last-set-up';
import { circleServices } from './circles/circle-services';
import type { StartCircling } from './circles/follow-circles';
import { puzzleBy } from './dealer/dealer';
import { freshId } from './dealer/random';
import { deviceServices } from './devices/device-services';
import type { Linking } from './devices/linking';
import { download } from './files/download';
import { FileKeeper } from './files/file-keeper';
import { canPickFiles, pickFile, pickFolder } from './files/file-pickers';
import { reloadPrivately } from './links';
import { readScreenshot, takeSharedScreenshot } from './screenshots/reader';
import { canShareFiles, findAddress, isIosBrowser, share, shareFile } from './sharing';
import { parFinder } from './solver/pars';
import { findTurnings } from './solver/turning-finder';

async function gameById({ store }: Autosave, id: string): Promise<Game | undefined> {
  const record = await recordById(store, id);
  return record && gameIn(recordOf(atResult(attemptOf(record))));
}

const dated = (name: string): string => `freecell-${name}-${localDate(new Date())}`;

const dateBackup = (bus: Bus): void => bus.dispatch({ type: 'backup-dates', dates: { madeAt: Date.now() } });

function startKeeping(bus: Bus, autosave: Autosave) {
  const keeper = new FileKeeper(bus, autosave, () => dateBackup(bus));
  const keep = (handle?: FileHandle) => handle && keeper.keep(handle);
  return {
    chooseFolder: () => pickFolder().then(keep),
    chooseFile: () => pickFile().then(keep),
    stop: () => keeper.stop(),
  };
}

/** Starts what the screens ask of the browser and the store. It is loaded with them, or for a kept file. */
export async function startScreenServices(
  bus: Bus,
  autosave: Autosave,
  device: Device,
  linking?: Linking,
  circling?: StartCircling,
) {
  const lastSetUp = keepLastSetUp(bus, device);
  const { address, isLocalOnly } = await findAddress();
  findTurnings(bus, (id) => gameById(autosave, id));
  return {
    gameById: (id: string) => gameById(autosave, id),
    nextPuzzle: () => puzzleBy(bus, { by: 'rating' }),
    freshId,
    async exportBook(): Promise<Exported> {
      const exported = await exportBook(bus, autosave);
      download(`${dated('book')}.json`, exported.file);
      if (exported.isWhole) dateBackup(bus);
      return exported;
    },
    canShareBook: canShareFiles(),
    async shareBook(): Promise<boolean> {
      const { file, isWhole } = await exportBook(bus, autosave);
      const result = await shareFile(dated('book'), file);
      if (result === 'shared' && isWhole) dateBackup(bus);
      return result !== 'failed';
    },
    saveLog: (csv: string) => download(`${dated('log')}.csv`, new Blob([csv], { type: 'text/csv' })),
    importBook: (file: File) => importBook(bus, autosave, file),
    readScreenshot,
    takeSharedScreenshot,
    lastSetUp,
    eraseBook: () => autosave.erase(),
    findPar: parFinder(),
    keeping: bus.state().isPrivate || !canPickFiles() ? undefined : startKeeping(bus, autosave),
    devices: linking && deviceServices(linking, autosave),
    circles: circling && circleServices(circling),
    addressOf: (fragment: string) => address + fragment,
    isLocalOnly,
    isIosBrowser: isIosBrowser(),
    share,
    reloadPrivately,
  };
}

// A handle to the backup file can be stored only in IndexedDB. Without it, the choice lasts for one visit.
import { openDB } from 'idb';

export interface FileHandle extends FileSystemFileHandle {
  queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
}

const STORE = 'files';
const KEY = 'book';

/** The connection is not held, since clearing the site's data would close it for good. */
async function connect() {
  return openDB('freecell-backup', 1, { upgrade: (database) => void database.createObjectStore(STORE) });
}

/** Null once the player has stopped keeping a file. Undefined if none was chosen, or the site's data was cleared. */
export const readKeptFile = (): Promise<FileHandle | null | undefined> =>
  connect()
    .then((database) => database.get(STORE, KEY).finally(() => database.close()))
    .catch(() => undefined);

export const storeKeptFile = (handle: FileHandle | null): Promise<unknown> =>
  connect()
    .then((database) => database.put(STORE, handle, KEY).finally(() => database.close()))
    .catch(() => undefined);

// A handle to the backup file can be stored only in IndexedDB. Without it, the choice lasts for one visit.
import { openDB } from 'idb';

const [NAME, STORE, KEY] = ['freecell-backup', 'files', 'book'];

/** Where storage is denied, merely naming IndexedDB throws. */
const open = async () => openDB(NAME, 1, { upgrade: (database) => void database.createObjectStore(STORE) });

export const readKeptFile = <Handle>(): Promise<Handle | undefined> =>
  open()
    .then((database) => database.get(STORE, KEY))
    .catch(() => undefined);

export const storeKeptFile = (handle: object | undefined): Promise<unknown> =>
  open()
    .then((database) => database.put(STORE, handle, KEY))
    .catch(() => undefined);

/** All that the game has stored. It runs in the page. */
export async function readStorage() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open('freecell'));
  const stores = {};
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    stores[name] = {
      indexes: [...store.indexNames],
      entries: keys.map((key, index) => [key, values[index]]),
    };
  }
  database.close();
  return { local: { ...localStorage }, session: { ...sessionStorage }, version: database.version, stores };
}

/** Puts back what `readStorage` gave, before the game has run. It runs in a page, or under fake-indexeddb. */
export async function writeStorage({ local = {}, session = {}, version, stores }) {
  Object.assign(globalThis.localStorage ?? {}, local);
  Object.assign(globalThis.sessionStorage ?? {}, session);
  const opening = indexedDB.open('freecell', version);
  opening.addEventListener('upgradeneeded', () => {
    for (const [name, { indexes, entries }] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name);
      for (const index of indexes) store.createIndex(index, index);
      for (const [key, value] of entries) store.put(value, key);
    }
  });
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  opening.result.close();
}

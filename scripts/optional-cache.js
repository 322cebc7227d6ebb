// Runs in the service worker. The build puts `self.optionalFiles`, this release's list, in front of it.
// A release renames its languages and the code that syncs, so it fetches the ones in use before it may take over.

const current = self.optionalFiles.map((file) => new URL(file, self.location).href);
const withoutHash = (url) => url.replace(/-[\w-]{8}\.\w+$/, '');

async function cachedFiles() {
  const cache = await caches.open('language');
  const urls = (await cache.keys()).map(({ url }) => url);
  return { cache, urls };
}

async function fetchNewVersions() {
  const { cache, urls } = await cachedFiles();
  const inUse = urls.map(withoutHash);
  await cache.addAll(current.filter((url) => inUse.includes(withoutHash(url)) && !urls.includes(url)));
}

async function dropOldVersions() {
  const { cache, urls } = await cachedFiles();
  await Promise.all(urls.filter((url) => !current.includes(url)).map((url) => cache.delete(url)));
}

self.addEventListener('install', (event) => event.waitUntil(fetchNewVersions()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldVersions()));

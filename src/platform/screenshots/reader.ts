import { wrap } from 'comlink';
import { MOST_MEGABYTES, type ScreenshotResult } from '../../contract/screenshots';
import type { readScreenshot as inWorker } from './reader-worker';

/** Each picture has a worker of its own, so that its memory is given back and another can replace it at once. */
export async function readScreenshot(file: Blob, signal: AbortSignal): Promise<ScreenshotResult> {
  if (file.size > MOST_MEGABYTES * 1e6) return 'too-large';
  const worker = new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  const result = await new Promise<ScreenshotResult>((resolve, reject) => {
    worker.onerror = reject;
    wrap<typeof inWorker>(worker)(file).then(resolve, reject);
  }).catch((error: unknown) => {
    console.error(error);
    return 'unfetched' as const;
  });
  worker.terminate();
  return result;
}

/** As in scripts/share-target.js. */
const SHARED = 'shared-screenshot';

/** The picture that the phone's share sheet has left with the service worker, once. Plain HTTP has no caches. */
export async function takeSharedScreenshot(): Promise<Blob | undefined> {
  const response = await globalThis.caches?.match(SHARED, { cacheName: SHARED });
  const picture = await response?.blob();
  if (picture) await caches.delete(SHARED);
  return picture;
}

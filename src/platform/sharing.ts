import { isLoopback } from '../formats/relay-protocol';
import { fetchHost } from './host';

/** The game's address for links. On the computer that serves it, that is the one for other devices, if it has one. */
export async function findAddress(): Promise<{ address: string; isLocalOnly: boolean }> {
  const own = location.origin + location.pathname;
  if (!isLoopback(location.hostname)) return { address: own, isLocalOnly: false };
  const network = (await fetchHost())?.networkAddress;
  return { address: network ?? own, isLocalOnly: !network };
}

/** There a link opens in the browser, which has a book of its own, and never in the installed game. */
export const isIosBrowser = (): boolean =>
  'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

/** Hands a link to a phone's share sheet, or puts text on the clipboard. Plain HTTP has neither. */
export async function share(text: string, isLink: boolean): Promise<'shared' | 'copied' | 'failed'> {
  if (isLink && 'share' in navigator && matchMedia('(pointer: coarse)').matches) {
    const isDone = await navigator.share({ url: text }).then(
      () => true,
      (error: Error) => error.name === 'AbortError',
    );
    if (isDone) return 'shared';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

/** Chromium shares no JSON, so the book goes as plain text. */
const bookAsFile = (name: string, book: Blob): File =>
  new File([book], `${name}.txt`, { type: 'text/plain' });

export const canShareFiles = (): boolean =>
  matchMedia('(pointer: coarse)').matches &&
  !!navigator.canShare?.({ files: [bookAsFile('book', new Blob())] });

export const shareFile = (name: string, book: Blob): Promise<'shared' | 'cancelled' | 'failed'> =>
  navigator.share({ files: [bookAsFile(name, book)] }).then(
    () => 'shared',
    (error: Error) => (error.name === 'AbortError' ? 'cancelled' : 'failed'),
  );

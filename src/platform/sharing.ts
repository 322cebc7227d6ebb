/** The address of the game with a fragment. */
export const addressOf = (fragment: string): string => location.origin + location.pathname + fragment;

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

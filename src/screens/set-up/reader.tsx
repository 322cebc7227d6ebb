// The ways in for a screenshot: a file, a paste and a drop.

import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { setUpFrom } from '../../activities/set-up/checking';
import { MOST_MEGABYTES, MOST_MEGAPIXELS, type ScreenshotRefusal } from '../../contract/screenshots';
import { sayCase } from '../../words/say';
import { useClub } from '../kit/context';

export interface Reader {
  readonly standing?: 'working' | ScreenshotRefusal;
  readonly read: (file: Blob) => void;
}

/** Hears a paste or a drop anywhere on the page, for as long as it `isListening`. */
export function useReader(isListening: boolean): Reader {
  const { readScreenshot, dispatch } = useClub();
  const [standing, setStanding] = useState<Reader['standing']>();
  const job = useRef<AbortController | undefined>(undefined);

  async function read(file: Blob) {
    job.current?.abort();
    const current = new AbortController();
    job.current = current;
    setStanding('working');
    const result = await readScreenshot(file, current.signal);
    if (current.signal.aborted) return;
    if (typeof result === 'string') return setStanding(result);
    setStanding(undefined);
    dispatch({ type: 'open-activity', overlay: setUpFrom(result.reading, result.shot) });
  }

  useEffect(() => {
    if (!isListening) return undefined;
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null) => {
      const file = data?.files[0];
      if (!file) return;
      event.preventDefault();
      void read(file);
    };
    window.addEventListener('paste', (event) => take(event, event.clipboardData), listening);
    window.addEventListener('drop', (event) => take(event, event.dataTransfer), listening);
    window.addEventListener('dragover', (event) => event.preventDefault(), listening);
    return () => {
      listening.abort();
      job.current?.abort();
      setStanding(undefined);
    };
  }, [isListening]);
  return { standing, read };
}

/** The value of `data-reading`. */
export const publicStanding = ({ standing }: Reader): string | undefined =>
  standing && (standing === 'working' ? standing : 'no-table');

/** It stays in the page while empty, or a screen reader would miss its first words. */
export function ReaderNews({ reader: { standing } }: { reader: Reader }) {
  const limits = { megabytes: MOST_MEGABYTES, megapixels: MOST_MEGAPIXELS };
  return (
    <p class="reader-news" role="alert" data-working={standing === 'working' || undefined}>
      {standing && sayCase('screenshot', { kind: standing, ...limits })}
    </p>
  );
}

export function ChoosePicture({
  reader,
  look,
  children,
}: {
  reader: Reader;
  look: string;
  children: ComponentChildren;
}) {
  return (
    <label class={`choose-picture ${look}`}>
      {children}
      <input
        type="file"
        accept="image/*"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) reader.read(file);
          // The same file may be chosen again.
          currentTarget.value = '';
        }}
      />
    </label>
  );
}

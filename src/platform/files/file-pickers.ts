// The pickers that give a lasting handle to a file. Only Chrome and Edge have them, so TypeScript lacks their types.
import type { FileHandle } from '../../storage/kept-file';

interface Pickers {
  showDirectoryPicker(options: {
    mode: 'readwrite';
    startIn: 'documents';
  }): Promise<FileSystemDirectoryHandle>;
  showOpenFilePicker(options: { startIn: 'documents' }): Promise<FileHandle[]>;
}

const FILE_NAME = 'freecell-book.json';

const pickers = () => window as Window & Partial<Pickers>;

function unlessCancelled(error: unknown): undefined {
  if (error instanceof DOMException && error.name === 'AbortError') return undefined;
  throw error;
}

export const canPickFiles = (): boolean => !!pickers().showDirectoryPicker;

/** The book's file in a folder of the player's choice. The save picker is no use: it empties an existing file. */
export async function pickFolder(): Promise<FileHandle | undefined> {
  const folder = await pickers()
    .showDirectoryPicker?.({ mode: 'readwrite', startIn: 'documents' })
    .catch(unlessCancelled);
  return (await folder?.getFileHandle(FILE_NAME, { create: true })) as FileHandle | undefined;
}

/** An existing backup, under any name. */
export async function pickFile(): Promise<FileHandle | undefined> {
  const files = await pickers().showOpenFilePicker?.({ startIn: 'documents' }).catch(unlessCancelled);
  return files?.[0];
}

import type { Exported } from '../club/book-file';
import type { Bus } from '../play/bus';
import { readKeptFile, storeKeptFile } from '../storage/kept-file';
import { WebStorage } from '../storage/web-storage';

const [LAST, REMINDED] = ['lastBackup', 'backupReminded'];
/** Results come in bursts at an import, and a large book takes seconds to write. */
const SETTLE_MS = 3000;

interface KeptFile extends FileSystemFileHandle {
  queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
}

type Picker = (options: { suggestedName: string }) => Promise<KeptFile>;
const picker = (): Picker | undefined => Reflect.get(window, 'showSaveFilePicker')?.bind(window);

/** When the book was last copied out, and the file that is kept up to date where the browser allows that. */
export class Backups {
  file?: { readonly name: string; readonly isWorking: boolean };
  private handle?: KeptFile;
  private timer?: number;
  private writing: Promise<unknown> = Promise.resolve();
  private readonly shared: WebStorage;
  private readonly isPrivate: boolean;

  constructor(
    private readonly bus: Bus,
    private readonly exportBook: () => Promise<Exported & { file: Blob }>,
  ) {
    this.isPrivate = bus.state().isPrivate;
    this.shared = new WebStorage(this.isPrivate ? undefined : () => localStorage);
    if (!this.canKeepFile) return;
    let sources: unknown[] = [];
    bus.subscribe(({ book, extras }, events) => {
      // An erased book must not overwrite the one copy that could bring it back.
      if (events.some(({ type }) => type === 'erased')) void this.stopKeeping();
      if (book === sources[0] && extras === sources[1]) return;
      sources = [book, extras];
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => void this.write(), SETTLE_MS);
    });
    void readKeptFile<KeptFile>().then(async (handle) => {
      if (handle) this.show(handle, (await handle.queryPermission({ mode: 'readwrite' })) === 'granted');
    });
  }

  get canKeepFile(): boolean {
    return !this.isPrivate && !!picker();
  }

  /** Milliseconds since 1970, or 0. */
  get lastAt(): number {
    return Number(this.shared.get(LAST)) || 0;
  }

  /** Games that ended after this are the ones to remind of. */
  get remindsAfter(): number {
    return Math.max(this.lastAt, Number(this.shared.get(REMINDED)) || 0);
  }

  made(): void {
    this.note(LAST);
  }

  putOff(): void {
    this.note(REMINDED);
  }

  async chooseFile(): Promise<void> {
    const handle = await picker()?.({ suggestedName: 'freecell-book.json' }).catch(() => undefined);
    if (!handle) return;
    await storeKeptFile(handle);
    this.show(handle, true);
    await this.write();
  }

  /** A browser may ask again on each visit, and only at a press. */
  async resume(): Promise<void> {
    const { handle } = this;
    if (!handle || (await handle.requestPermission({ mode: 'readwrite' })) !== 'granted') return;
    this.show(handle, true);
    await this.write();
  }

  async stopKeeping(): Promise<void> {
    this.show(undefined, false);
    await storeKeptFile(undefined);
  }

  private write(): Promise<unknown> {
    this.writing = this.writing.then(() => this.writeNow().catch(() => this.show(this.handle, false)));
    return this.writing;
  }

  private async writeNow(): Promise<void> {
    const { handle, file } = this;
    if (!handle || !file?.isWorking) return;
    const { file: text, isWhole } = await this.exportBook();
    if (!isWhole || handle !== this.handle) return;
    // The browser swaps the file in whole as it closes, so a crash leaves the old one.
    const stream = await handle.createWritable();
    await stream.write(text);
    await stream.close();
    this.made();
  }

  private show(handle: KeptFile | undefined, isWorking: boolean): void {
    this.handle = handle;
    this.file = handle && { name: handle.name, isWorking };
    this.bus.dispatch({ type: 'tick' });
  }

  private note(key: string): void {
    this.shared.set(key, String(Date.now()));
    this.bus.dispatch({ type: 'tick' });
  }
}

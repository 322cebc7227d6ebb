import type { Bus } from '../../app/bus';
import type { KeptFile, State } from '../../app/state';
import { BadInput } from '../../formats/bad-input';
import type { Autosave } from '../../storage/autosave';
import { mergeWithFile } from '../../storage/book-files';
import { type FileHandle, readKeptFile, storeKeptFile } from '../../storage/kept-file';
import { Queue } from '../../storage/queue';

/** Results come in bursts at an import, and a large book takes seconds to write. */
const SETTLE_MS = 3000;
const TO_WRITE = { mode: 'readwrite' } as const;

/** Keeps a file of the player's choice up to date. The file is read and merged before each write, so it only grows. */
export class FileKeeper {
  private handle?: FileHandle;
  private timer?: number;
  private readonly queue = new Queue();
  /** Counts the times that a file was let go, so that work which began before is dropped. */
  private stops = 0;

  constructor(
    private readonly bus: Bus,
    private readonly autosave: Autosave,
    private readonly onWritten: () => void,
  ) {
    let before = bus.state();
    bus.subscribe((state, events) => {
      // The file is the one copy that could undo an Erase. It must neither follow it nor refill the book.
      if (events.some(({ type }) => type === 'erased')) void this.stop();
      else this.follow(before, state);
      before = state;
    });
    void this.queue.add(() => this.takeUpStored());
  }

  /** Starts to keep this file. Rejects, and leaves the file alone, if it holds anything but a book. */
  async keep(handle: FileHandle): Promise<void> {
    if ((await handle.requestPermission(TO_WRITE)) !== 'granted') return;
    await this.queue.add(async () => {
      if (!(await this.write(handle))) return;
      this.handle = handle;
      await storeKeptFile(handle);
      this.show('working');
    });
  }

  async stop(): Promise<void> {
    this.letGo();
    await storeKeptFile(null);
  }

  private follow(before: State, state: State): void {
    const isResuming = ({ keptFile }: State) => keptFile?.standing === 'resuming';
    if (isResuming(state) && !isResuming(before)) void this.resume();
    if (state.book === before.book && state.otherItems === before.otherItems) return;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.update(), SETTLE_MS);
  }

  /** The permission lapses with the browser's last tab, and can be asked for again only at a press. */
  private async resume(): Promise<void> {
    const permission = await this.handle?.requestPermission(TO_WRITE).catch(() => undefined);
    this.show(permission === 'granted' ? 'working' : 'paused');
    await this.update();
  }

  private update(): Promise<void> {
    return this.queue.add(async () => {
      try {
        const handle = await this.takeUpStored();
        if (handle && (await this.write(handle))) this.show('working');
      } catch (error) {
        this.show(error instanceof BadInput ? 'unreadable' : 'failed');
      }
    });
  }

  /** Follows what any tab has chosen or stopped. Gives the handle, if its file may be written now. */
  private async takeUpStored(): Promise<FileHandle | undefined> {
    const { stops } = this;
    const stored = await readKeptFile();
    if (stops !== this.stops) return undefined;
    if (stored === null) this.letGo();
    else if (stored) this.handle = stored;
    else if (this.handle) await storeKeptFile(this.handle);
    const isAllowed = (await this.handle?.queryPermission(TO_WRITE)) === 'granted';
    const standing = this.bus.state().keptFile?.standing;
    if (!isAllowed && standing !== 'resuming') this.show('paused');
    if (isAllowed && (!standing || standing === 'paused')) this.show('working');
    return isAllowed ? this.handle : undefined;
  }

  /** False if the file was let go meanwhile. */
  private async write(handle: FileHandle): Promise<boolean> {
    const { stops } = this;
    const old = await handle.getFile();
    const merged = await mergeWithFile(this.bus, this.autosave, old, () => stops === this.stops);
    if (!merged) return false;
    // Another computer may write to the same folder.
    if ((await handle.getFile()).lastModified !== old.lastModified) return this.write(handle);
    // The browser swaps the file in whole as it closes, so a crash leaves the old one.
    const stream = await handle.createWritable();
    await stream.write(merged.file);
    await stream.close();
    if (merged.isWhole) this.onWritten();
    return stops === this.stops;
  }

  private letGo(): void {
    this.stops++;
    this.handle = undefined;
    this.bus.dispatch({ type: 'kept-file', keptFile: null });
  }

  private show(standing: KeptFile['standing']): void {
    if (this.handle) this.bus.dispatch({ type: 'kept-file', keptFile: { name: this.handle.name, standing } });
  }
}

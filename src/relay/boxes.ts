import type { Readable } from 'node:stream';
import { CLOSING_FILE, isFileName } from '../formats/relay-protocol';
import type { BoxStore, StoredFile } from './box-store';
import type { Limits } from './limits';
import { Refusal } from './refusal';
import { Space } from './space';

/** A closing file this small is taken even by a full box, so that a lost phone can always be shut out. */
const LARGEST_CLOSING_FILE = 1000;

/** The rules of a box: a file is written once, a closed box takes no more, and all have their limits. */
export class Boxes {
  private readonly space: Space;
  /** The last change that each box is waiting for. One at a time, or many together would pass a limit. */
  private readonly queues = new Map<string, Promise<unknown>>();

  constructor(
    private readonly store: BoxStore,
    private readonly limits: Limits,
  ) {
    this.space = new Space(store, limits.storeSize);
  }

  async list(box: string): Promise<string[]> {
    return (await this.store.list(box)).map(({ name }) => name).filter(isFileName);
  }

  async get(box: string, name: string): Promise<Readable> {
    const file = await this.store.get(box, name);
    if (!file) throw new Refusal('no-such-file');
    return file;
  }

  /** `admitNewBox` may throw a Refusal. */
  put(box: string, name: string, bytes: Uint8Array, admitNewBox: () => Promise<void>): Promise<void> {
    return this.inTurn(box, async () => {
      const files = await this.store.list(box);
      const isNewBox = files.length === 0;
      if (files.some((file) => file.name === name)) throw new Refusal('file-exists');
      if (files.some((file) => file.name === CLOSING_FILE)) throw new Refusal('box-closed');
      if (!isNewBox && name === CLOSING_FILE && bytes.length <= LARGEST_CLOSING_FILE)
        return this.store.put(box, name, bytes);
      if (!this.hasRoom(files, bytes.length)) throw new Refusal('box-full');
      if (isNewBox) await admitNewBox();
      await this.space.take(bytes.length, isNewBox);
      await this.store.put(box, name, bytes).catch((error: NodeJS.ErrnoException) => {
        this.space.giveBack(bytes.length);
        throw error.code === 'ENOSPC' ? new Refusal('store-full') : error;
      });
    });
  }

  delete(box: string, name: string): Promise<void> {
    return this.inTurn(box, async () => {
      if (name === CLOSING_FILE) throw new Refusal('box-closed');
      const file = (await this.store.list(box)).find((each) => each.name === name);
      if (!file) return;
      await this.store.delete(box, file);
      this.space.giveBack(file.size);
    });
  }

  private hasRoom(files: readonly StoredFile[], size: number): boolean {
    const sizeAfter = files.reduce((sum, file) => sum + file.size, size);
    return files.length < this.limits.boxFiles && sizeAfter <= this.limits.boxSize;
  }

  private inTurn(box: string, work: () => Promise<void>): Promise<void> {
    const result = (this.queues.get(box) ?? Promise.resolve()).then(work);
    const settled = result.catch(() => undefined);
    this.queues.set(box, settled);
    void settled.then(() => this.queues.get(box) === settled && this.queues.delete(box));
    return result;
  }
}

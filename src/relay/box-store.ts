import type { Readable } from 'node:stream';

export interface StoredFile {
  readonly name: string;
  readonly size: number;
}

/** Where a relay keeps its boxes. Any number of processes may share one. Every method rejects if it fails. */
export interface BoxStore {
  /** A box that does not exist is empty. */
  list(box: string): Promise<StoredFile[]>;
  get(box: string, name: string): Promise<Readable | undefined>;
  /** Resolves once the file is durable. Nobody ever sees a part of it. */
  put(box: string, name: string, bytes: Uint8Array): Promise<void>;
  delete(box: string, file: StoredFile): Promise<void>;
  /** Every file of every box. */
  walk(): AsyncIterable<StoredFile>;
}

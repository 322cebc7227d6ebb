import { randomUUID } from 'node:crypto';
import { mkdir, open, opendir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import type { BoxStore, StoredFile } from './box-store';

/** A file's size stands in its name on the disk, so that a list costs one call however many files there are. */
const diskNameOf = ({ name, size }: StoredFile): string => `${name}.${size}`;
const DISK_NAME = /^(\w+)\.(\d+)$/;

/** No put takes this long, so an older draft was left by a process that died. */
const DRAFT_LIFE_MS = 3_600_000;

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** A new name is durable only once its folder is. Windows cannot flush a folder, and journals names itself. */
async function flushFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

async function makeFolder(path: string): Promise<void> {
  const firstMade = await mkdir(path, { recursive: true, mode: 0o700 });
  if (firstMade === undefined) return;
  for (let made = path; made.length >= firstMade.length; made = dirname(made))
    await flushFolder(dirname(made));
}

/** A folder for each box. Nothing is made on the disk until the first put. */
export class FolderStore implements BoxStore {
  private readonly boxes: string;
  private readonly drafts: string;

  /** `folder` is an absolute path. */
  constructor(folder: string) {
    this.boxes = join(folder, 'boxes');
    this.drafts = join(folder, 'drafts');
  }

  async list(box: string): Promise<StoredFile[]> {
    const names = (await readdir(join(this.boxes, box)).catch(unlessMissing)) ?? [];
    return names.flatMap((diskName) => {
      const match = DISK_NAME.exec(diskName);
      return match ? [{ name: match[1], size: Number(match[2]) }] : [];
    });
  }

  async get(box: string, name: string): Promise<Readable | undefined> {
    const file = (await this.list(box)).find((each) => each.name === name);
    const handle = file && (await open(this.pathOf(box, file)).catch(unlessMissing));
    return handle?.createReadStream();
  }

  async put(box: string, name: string, bytes: Uint8Array): Promise<void> {
    const draft = join(this.drafts, randomUUID());
    const path = this.pathOf(box, { name, size: bytes.length });
    await Promise.all([makeFolder(this.drafts), makeFolder(dirname(path))]);
    try {
      await writeFile(draft, bytes, { mode: 0o600, flush: true });
      await rename(draft, path);
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    }
    await flushFolder(dirname(path));
  }

  delete(box: string, file: StoredFile): Promise<void> {
    return rm(this.pathOf(box, file), { force: true });
  }

  async *walk(): AsyncIterable<StoredFile> {
    await this.dropOldDrafts();
    for await (const box of (await opendir(this.boxes).catch(unlessMissing)) ?? [])
      if (box.isDirectory()) yield* await this.list(box.name);
  }

  private pathOf(box: string, file: StoredFile): string {
    return join(this.boxes, box, diskNameOf(file));
  }

  private async dropOldDrafts(): Promise<void> {
    for (const name of (await readdir(this.drafts).catch(unlessMissing)) ?? []) {
      const path = join(this.drafts, name);
      const draft = await stat(path).catch(unlessMissing);
      if (draft && Date.now() - draft.mtimeMs > DRAFT_LIFE_MS) await rm(path, { force: true });
    }
  }
}

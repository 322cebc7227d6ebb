import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { AwsClient } from 'aws4fetch';
import type { BoxStore, StoredFile } from './box-store';

export interface Bucket {
  /** Ends in a slash. */
  readonly url: string;
  /** What every key begins with. It is empty, or ends in a slash. */
  readonly prefix: string;
  readonly region: string;
  readonly accessKeyId: string;
  readonly secretAccessKey: string;
  readonly sessionToken?: string;
}

const PATIENCE_MS = 30_000;

const childrenNamed = ({ children }: XmlElement, name: string): XmlElement[] =>
  children.filter((child) => child instanceof XmlElement).filter((child) => child.name === name);

const textOf = (parent: XmlElement, name: string): string => childrenNamed(parent, name).at(0)?.text ?? '';

/** An object for each file, under the key `boxes/<box>/<name>`. */
export class S3Store implements BoxStore {
  private readonly client: AwsClient;

  constructor(private readonly bucket: Bucket) {
    this.client = new AwsClient({ ...bucket, service: 's3', retries: 2 });
  }

  async list(box: string): Promise<StoredFile[]> {
    const files: StoredFile[] = [];
    for await (const file of this.filesUnder(`${box}/`)) files.push(file);
    return files;
  }

  async get(box: string, name: string): Promise<Readable | undefined> {
    const response = await this.call(this.keyOf(`${box}/${name}`), { method: 'GET' }, 404);
    if (response.ok) return Readable.fromWeb(response.body as ReadableStream);
    await response.arrayBuffer();
    return undefined;
  }

  async put(box: string, name: string, bytes: Uint8Array): Promise<void> {
    const body = bytes as Uint8Array<ArrayBuffer>;
    const response = await this.call(this.keyOf(`${box}/${name}`), { method: 'PUT', body });
    await response.arrayBuffer();
  }

  async delete(box: string, { name }: StoredFile): Promise<void> {
    const response = await this.call(this.keyOf(`${box}/${name}`), { method: 'DELETE' }, 404);
    await response.arrayBuffer();
  }

  walk(): AsyncIterable<StoredFile> {
    return this.filesUnder('');
  }

  private keyOf(path: string): string {
    return `${this.bucket.prefix}boxes/${path}`;
  }

  private async *filesUnder(path: string): AsyncIterable<StoredFile> {
    const prefix = this.keyOf(path);
    const query = new URLSearchParams({ 'list-type': '2', prefix });
    for (;;) {
      const response = await this.call(`?${query}`, { method: 'GET' });
      const page = parseXml(await response.text()).root;
      // Any other answer would read as an empty box.
      if (page?.name !== 'ListBucketResult') throw new Error('S3 answered with no list');
      for (const file of childrenNamed(page, 'Contents'))
        yield { name: textOf(file, 'Key').slice(prefix.length), size: Number(textOf(file, 'Size')) };
      if (textOf(page, 'IsTruncated') !== 'true') return;
      query.set('continuation-token', textOf(page, 'NextContinuationToken'));
    }
  }

  private async call(path: string, init: RequestInit, harmless?: number): Promise<Response> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await this.client.fetch(this.bucket.url + path, { ...init, signal });
    if (response.ok || response.status === harmless) return response;
    await response.arrayBuffer();
    throw new Error(`S3 answered ${init.method} with ${response.status} ${response.statusText}`);
  }
}

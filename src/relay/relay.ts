// The relay's four calls over HTTP: list a box, and get, put and delete a file.

import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { BOX_PATH, isFileName } from '../formats/relay-protocol';
import type { BoxStore } from './box-store';
import { Boxes } from './boxes';
import { Callers } from './callers';
import type { Limits } from './limits';
import type { Origins } from './origins';
import { Refusal } from './refusal';

const PATH = `/${BOX_PATH}`;
const TOKEN = /^Bearer ([0-9a-f]{64})$/;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

export interface RelayOptions {
  readonly store: BoxStore;
  readonly limits: Limits;
  readonly origins: Origins;
  /** The addresses whose `X-Forwarded-For` is believed. */
  readonly proxies: readonly string[];
  readonly onStoreFailure: (error: Error) => void;
}

/** A box is filed under the hash of its token, so the store holds nothing that opens one. */
function boxOf({ headers }: IncomingMessage): string {
  const token = TOKEN.exec(headers.authorization ?? '')?.[1];
  if (!token) throw new Refusal('no-token');
  return hashOf(token);
}

export const isForRelay = ({ url = '' }: IncomingMessage): boolean => url.startsWith(PATH);

export class Relay {
  private readonly boxes: Boxes;
  private readonly callers: Callers;

  constructor(private readonly options: RelayOptions) {
    this.boxes = new Boxes(options.store, options.limits);
    this.callers = new Callers(options.limits, options.proxies);
  }

  /** It never rejects. */
  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader('Cache-Control', 'no-store');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    try {
      await this.carryOut(request, response);
    } catch (error) {
      // The caller has gone, or has had a part of a file.
      if (response.destroyed || response.headersSent) return void response.destroy();
      if (!(error instanceof Refusal)) this.options.onStoreFailure(error as Error);
      refuse(request, response, error instanceof Refusal ? error : new Refusal('store-failed'));
    }
  }

  private async carryOut(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // First, so that another site's page cannot use up the requests of the player who visits it.
    this.options.origins.check(request);
    const caller = this.callers.callerOf(request);
    await this.callers.admitRequest(caller);
    const box = boxOf(request);
    const name = request.url?.slice(PATH.length);
    if (name === '' && request.method === 'GET') return this.list(box, request, response);
    if (!isFileName(name)) throw new Refusal(name === '' ? 'no-such-call' : 'no-such-file');
    switch (request.method) {
      case 'GET': {
        const file = await this.boxes.get(box, name);
        return pipeline(file, response.setHeader('Content-Type', 'application/octet-stream'));
      }
      case 'PUT':
        await this.put(box, name, request, caller);
        return void response.writeHead(201).end();
      case 'DELETE':
        await this.boxes.delete(box, name);
        return void response.writeHead(204).end();
      default:
        throw new Refusal('no-such-call');
    }
  }

  /** Most lists are a device asking whether anything has changed, and the tag lets that be answered with no body. */
  private async list(box: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const names = JSON.stringify((await this.boxes.list(box)).sort());
    const tag = `W/"${hashOf(names).slice(0, 24)}"`;
    response.setHeader('ETag', tag);
    if (request.headers['if-none-match'] === tag) response.writeHead(304).end();
    else response.setHeader('Content-Type', 'application/json').end(names);
  }

  private put(box: string, name: string, request: IncomingMessage, caller: string): Promise<void> {
    const size = Number(request.headers['content-length']);
    if (Number.isNaN(size)) throw new Refusal('no-length');
    if (size > this.options.limits.fileSize) throw new Refusal('file-too-large');
    return this.callers.whileUploading(caller, size, async () =>
      this.boxes.put(box, name, await buffer(request), () => this.callers.admitNewBox(caller)),
    );
  }
}

function refuse(
  request: IncomingMessage,
  response: ServerResponse,
  { status, reason, secondsToWait }: Refusal,
): void {
  if (secondsToWait) response.setHeader('Retry-After', secondsToWait);
  // Node would otherwise read the rest of the body, however long it is.
  if (!request.complete) response.setHeader('Connection', 'close');
  response.writeHead(status, { 'Content-Type': 'text/plain' }).end(`${reason}\n`);
}

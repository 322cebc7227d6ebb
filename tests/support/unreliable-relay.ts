import { createHash } from 'node:crypto';
import { BOX_PATH, CLOSING_FILE } from '../../src/formats/relay-protocol';

export const FAULTS = ['drop', 'drop answer', 'delay', 'repeat', 'corrupt', 'busy'];

const spoilt = (bytes) => bytes.map((byte, at) => (at === bytes.length >> 1 ? byte ^ 1 : byte));

/** The relay's four calls in memory. Each call takes the next of `faults`, and goes well once they are used up. */
export class UnreliableRelay {
  /** By token, and then by name. */
  boxes = new Map();
  faults = [];
  /** Calls that are still on their way, and land at `deliver`. */
  late = [];
  /** Every call that was made, with the bytes that it moved. */
  calls = [];

  /** The files of the only box that is open. */
  get files() {
    return [...this.boxes.values()].find((files) => !files.has(CLOSING_FILE)) ?? new Map();
  }

  fetch = async (url, { method, headers, body }) => {
    const name = url.slice(url.indexOf(BOX_PATH) + BOX_PATH.length);
    const carryOut = () => this.answer(headers, method, name, body);
    const fault = this.faults.shift();
    // Lets the calls of several devices interleave.
    await new Promise(setImmediate);
    if (fault === 'busy') return new Response('', { status: 429 });
    if (fault === 'delay' || fault === 'repeat') this.late.push(carryOut);
    if (fault === 'drop' || fault === 'delay') throw new TypeError('lost');
    const { status, bytes = null, tag } = carryOut();
    this.calls.push({ method, name, bytes: (body ?? bytes ?? []).length });
    if (fault === 'drop answer') throw new TypeError('lost');
    if (fault === 'corrupt' && bytes) return new Response(spoilt(bytes), { status });
    return new Response(bytes, { status, headers: tag ? { ETag: tag } : {} });
  };

  answer(headers, method, name, body) {
    const files = this.boxes.get(headers.Authorization) ?? new Map();
    if (method === 'DELETE') {
      files.delete(name);
      return { status: 204 };
    }
    if (method === 'PUT') {
      if (files.has(name) || files.has(CLOSING_FILE)) return { status: files.has(name) ? 409 : 410 };
      this.boxes.set(headers.Authorization, files.set(name, body));
      return { status: 201 };
    }
    if (name) return files.has(name) ? { status: 200, bytes: files.get(name) } : { status: 404 };
    const bytes = Buffer.from(JSON.stringify([...files.keys()].sort()));
    const tag = createHash('sha256').update(bytes).digest('hex');
    return headers['If-None-Match'] === tag ? { status: 304, tag } : { status: 200, bytes, tag };
  }

  deliver() {
    for (const carryOut of this.late.splice(0).reverse()) carryOut();
  }

  snapshot() {
    return new Map([...this.boxes].map(([token, files]) => [token, new Map(files)]));
  }

  /** Spoils a file where it lies. */
  spoil(name) {
    if (this.files.has(name)) this.files.set(name, spoilt(this.files.get(name)));
  }
}

import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { parseJson } from './json';

/** A chat takes a last `-` or `_` for punctuation, and leaves it out of the link. */
const END = 'x';
const LONGEST = 100_000;
const LARGEST = 1_000_000;

/** A value as text for a link, which gives nothing away to the eye. Nothing, where `unseal` would refuse its size. */
export function seal(value: object): string | undefined {
  const bytes = strToU8(JSON.stringify(value));
  if (bytes.length > LARGEST) return undefined;
  const text = toBase64url(deflateSync(bytes, { level: 9 })) + END;
  return text.length > LONGEST ? undefined : text;
}

/** Nothing, where the text is cut off, garbled or too large. */
export function unseal(text: string): unknown {
  try {
    if (text.length > LONGEST || !text.endsWith(END)) return undefined;
    return parseJson(
      strFromU8(inflateSync(fromBase64url(text.slice(0, -1)), { out: new Uint8Array(LARGEST) })),
    );
  } catch {
    return undefined;
  }
}

// The keys that a code gives, and the sealing of a file. docs/relay.md gives the format.

import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToHex, managedNonce, randomBytes, utf8ToBytes } from '@noble/ciphers/utils.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { gunzipSync, gzipSync, strFromU8 } from 'fflate';
import { type CodeKind, makeCode, RANDOM_CHARACTERS } from '../formats/link-code';
import { NAME_BYTES } from '../formats/relay-protocol';

const SALT = utf8ToBytes('golden-thread-freecell');
const KEY_BYTES = 32;
/** In bytes. A device writes about a thirtieth of its limit, and a member a hundredth. */
const LARGEST_TEXT: Record<CodeKind, number> = { devices: 32_000_000, circle: 1_000_000 };
const ID_BYTES = 12;

export interface Keys {
  /** The relay sees this one, and learns nothing of the other from it. */
  readonly token: string;
  readonly key: Uint8Array;
  /** Names the box where the code must not stand. */
  readonly id: string;
  readonly largestText: number;
}

export function keysOf(kind: CodeKind, code: string): Keys {
  const derive = (use: string, bytes = KEY_BYTES) =>
    hkdf(sha256, utf8ToBytes(code), SALT, utf8ToBytes(`${kind}/${use}`), bytes);
  return {
    token: bytesToHex(derive('token')),
    key: derive('key'),
    id: bytesToHex(derive('id', ID_BYTES)),
    largestText: LARGEST_TEXT[kind],
  };
}

export const freshCode = (kind: CodeKind): string => makeCode(kind, randomBytes(RANDOM_CHARACTERS));

export const freshName = (): string => bytesToHex(randomBytes(NAME_BYTES));

/** The nonce is random, and goes in front. The name is authenticated, so no file opens under another's. */
const cipherFor = ({ key }: Keys, name: string) => managedNonce(xchacha20poly1305)(key, utf8ToBytes(name));

export const sealFile = (keys: Keys, name: string, text: string): Uint8Array =>
  cipherFor(keys, name).encrypt(gzipSync(utf8ToBytes(text), { mtime: 0 }));

/** Nothing, unless it was sealed with this key under this name. */
export function openFile(keys: Keys, name: string, sealed: Uint8Array): string | undefined {
  try {
    const zipped = cipherFor(keys, name).decrypt(sealed);
    // Gzip ends with the length of its text, and fflate unpacks no more than that.
    const length = new DataView(zipped.slice(-4).buffer).getUint32(0, true);
    return length > keys.largestText ? undefined : strFromU8(gunzipSync(zipped));
  } catch {
    return undefined;
  }
}

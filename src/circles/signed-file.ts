// A circle's file, once it is opened: some posts, signed with every key of their writer.

import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { parseJson } from '../formats/json';
import { FORMAT_VERSION } from '../record/record-schema';
import { type Signer, SigningKey } from '../record/secret-items';
import { checkPost, MOST_KEYS, MOST_POSTS, type Post } from './posts';

const FileSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  body: v.string(),
  signatures: v.array(v.pipe(v.string(), v.regex(/^[0-9a-f]{128}$/))),
});

/** The keys are inside what is signed, so nobody can add their own to another's file. */
const BodySchema = v.object({
  keys: v.pipe(v.array(SigningKey), v.minLength(1), v.maxLength(MOST_KEYS)),
  posts: v.pipe(v.array(v.unknown()), v.maxLength(MOST_POSTS)),
});

export interface SignedFile {
  readonly keys: readonly string[];
  readonly posts: readonly Post[];
}

export function freshSigner(at: number): Signer {
  const { secretKey, publicKey } = ed25519.keygen();
  const key = bytesToHex(publicKey);
  return {
    kind: 'signer',
    version: FORMAT_VERSION,
    id: `signer/${key}`,
    at,
    key,
    secret: bytesToHex(secretKey),
  };
}

/** It names the circle, so a file from one cannot be carried into another. */
const messageOf = (circle: string, body: string): Uint8Array => utf8ToBytes(`circle/${circle}/${body}`);

export function makeSignedFile(circle: string, signers: readonly Signer[], posts: readonly Post[]): string {
  const body = JSON.stringify({ keys: signers.map(({ key }) => key), posts });
  const message = messageOf(circle, body);
  const signatures = signers.map(({ secret }) => bytesToHex(ed25519.sign(message, hexToBytes(secret))));
  return JSON.stringify({ version: FORMAT_VERSION, body, signatures });
}

/** Nothing, unless every key has signed it and every post is sound. */
export function parseSignedFile(circle: string, text: string): SignedFile | undefined {
  const file = v.safeParse(FileSchema, parseJson(text));
  if (!file.success) return undefined;
  const { body, signatures } = file.output;
  const { success, output } = v.safeParse(BodySchema, parseJson(body));
  if (!success || signatures.length !== output.keys.length) return undefined;
  const message = messageOf(circle, body);
  // The strict rules refuse the weak keys, for which anyone could sign.
  const hasSigned = (key: string, index: number) =>
    ed25519.verify(hexToBytes(signatures[index]), message, hexToBytes(key), { zip215: false });
  if (!output.keys.every(hasSigned)) return undefined;
  const posts = output.posts.flatMap((post) => checkPost(post) ?? []);
  return posts.length === output.posts.length ? { keys: output.keys, posts } : undefined;
}

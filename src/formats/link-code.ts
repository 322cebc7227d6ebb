// The code that links devices or invites to a circle: 120 random bits and a check character, in Crockford's base 32.

import { BadInput } from './bad-input';

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const RANDOM_CHARACTERS = 24;
const LENGTH = RANDOM_CHARACTERS + 1;

/** Each kind starts its check from a number of its own, so no code is valid as two kinds. */
const CHECK_STARTS = { devices: 1, circle: 2 } as const;
export type CodeKind = keyof typeof CHECK_STARTS;

/** The letters that the alphabet leaves out, and Cyrillic twins of those that it has. */
const MISREAD = 'OILАВСЕНКМОРТХУ';
const MEANT = '011ABCEHKM0PTXY';

/** Doubles in the field of 32 elements. */
const doubled = (value: number): number => (value << 1) ^ (value & 16 ? 0b100101 : 0);

/** It changes with any one wrong character, and with any two that are swapped. */
function checkOf(kind: CodeKind, body: string): string {
  const sum = [...body].reduce<number>(
    (sofar, character) => doubled(sofar ^ ALPHABET.indexOf(character)),
    CHECK_STARTS[kind],
  );
  return ALPHABET[sum];
}

/** `random` has a byte for each of the RANDOM_CHARACTERS. */
export function makeCode(kind: CodeKind, random: Uint8Array): string {
  const body = Array.from(random, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
  return body + checkOf(kind, body);
}

export const groupsOf = (code: string): string[] => code.match(/.{5}/g) ?? [];

const charactersIn = (text: string): string[] =>
  [
    ...text
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s\p{P}\p{Cf}ー−]/gu, ''),
  ].map((character) => MEANT[MISREAD.indexOf(character)] ?? character);

/** Five groups of five, rightly typed or not. */
export const looksLikeCode = (text: string): boolean =>
  /^(?:[a-z\d]{5}[\s-]*){5}$/i.test(text.slice(0, 200).normalize('NFKC').trim());

/** A code as people type it, in any case and with any spaces or dashes. Throws BadInput if it is mistyped. */
export function parseCode(kind: CodeKind, text: string): string {
  const characters = charactersIn(text);
  if (characters.length !== LENGTH)
    throw new BadInput({ kind: 'code-length', count: characters.length, length: LENGTH });
  const stray = characters.find((character) => !ALPHABET.includes(character));
  if (stray) throw new BadInput({ kind: 'code-character', text: stray });
  const code = characters.join('');
  const isOfKind = (each: CodeKind) => checkOf(each, code.slice(0, -1)) === code.at(-1);
  if (isOfKind(kind)) return code;
  const other = kind === 'devices' ? 'circle' : 'devices';
  throw new BadInput({ kind: isOfKind(other) ? `code-for-${other}` : 'code-mistyped' });
}

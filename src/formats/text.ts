import { legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-browser.js';

/** The text of a file in UTF-8, UTF-16 or Windows-1252. A byte order mark overrules the guess. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, guessEncoding(bytes));

/**
 * Statistical detectors misread text as short as a board, or miss UTF-16 that has no mark.
 * Our files are mostly ASCII, so UTF-16 shows by its zero bytes.
 */
function guessEncoding(bytes: Uint8Array): string {
  const zero = bytes.subarray(0, 64).indexOf(0);
  if (zero >= 0) return zero % 2 === 0 ? 'utf-16be' : 'utf-16le';
  try {
    // All of it, since a book's only accent may come at its end.
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}

import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** The text of a file, by the Encoding Standard: as its byte order mark says, or else UTF-8. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

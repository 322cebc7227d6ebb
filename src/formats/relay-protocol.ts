// What the game and its relay must agree on. docs/relay.md describes the calls.

/** Under the game's own address. A file is at this path, with its name after it. */
export const BOX_PATH = 'relay/box/';

/** Once a box has a file of this name, it takes no other. */
export const CLOSING_FILE = 'closed';

/** Any other file is named by so many random bytes, in hexadecimal. */
export const NAME_BYTES = 12;

const FILE_NAME = new RegExp(`^(?:[0-9a-f]{${2 * NAME_BYTES}}|${CLOSING_FILE})$`);

export const isFileName = (name: unknown): name is string => typeof name === 'string' && FILE_NAME.test(name);

/** One of the game's own files. The build's says that there is no relay, and the command answers with its own. */
export const HOST_FILE = 'host.json';

/** A name or a number that means the machine itself. */
export const isLoopback = (name: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(name);

export interface Host {
  readonly hasRelay: boolean;
  /** Where other devices find the game, told only to a browser on the same machine. */
  readonly networkAddress?: string;
}

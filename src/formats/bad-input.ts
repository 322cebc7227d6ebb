/** Input that cannot be used. The message names the cause, and is fit to show as it is. */
export class BadInput extends Error {}

/** The most text that a board or a list of moves may hold. */
const MAX_INPUT = 1_000_000;

export function checkSize(length: number): void {
  if (length > MAX_INPUT) throw new BadInput('The input is over 1 MB, far more than any board or solution.');
}

/** Someone's own text, cut short enough to stand in a message. */
export function quoted(text: string): string {
  const printable = text.slice(0, 40).replace(/\p{Cc}/gu, '?');
  return `“${printable}${text.length > 40 ? '…' : ''}”`;
}

/** The result of `read`, or the BadInput that it threw. Any other error is a fault, and goes on. */
export function attempt<T>(read: () => T): T | BadInput {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadInput) return error;
    throw error;
  }
}

// V8 keeps a short typed array inside its moving heap, and looks it up afresh at every use.
// One with a buffer of its own stays put, so a module's constant is compiled into the loops as an address.

export const bytes = (length: number): Uint8Array => new Uint8Array(new ArrayBuffer(length));

export const words = (length: number): Int32Array => new Int32Array(new ArrayBuffer(4 * length));

export function bytesOf(values: ArrayLike<number>): Uint8Array {
  const array = bytes(values.length);
  array.set(values);
  return array;
}

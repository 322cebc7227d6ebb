// Runs the small convolutional networks that training/ makes. The libraries that do this each weigh more than
// the whole reader may, and all of its layers are of one kind.

import type { Planes } from './picture';

/** What becomes of a layer's sums: they are left `plain`, cut off at zero, or cut off and `added` to its input. */
const KINDS = ['plain', 'rectified', 'added'] as const;

interface Pair {
  readonly down: number;
  readonly across: number;
}

interface Layer {
  readonly size: Pair;
  readonly stride: Pair;
  readonly spacing: Pair;
  readonly margin: Pair;
  readonly kind: (typeof KINDS)[number];
  /** One for each result. Their count is a multiple of four. */
  readonly biases: Float32Array;
  /** For each result, a weight for every value in its window. */
  readonly weights: Float64Array;
}

export type Network = readonly Layer[];

const HEADER = 11;

/** Reads the file that training/layers.py writes. */
export function parseNetwork(file: ArrayBuffer): Network {
  const layers: Layer[] = [];
  for (let at = 0; at < file.byteLength; ) {
    const [given, made, ...shape] = new Int32Array(file, at, HEADER);
    const pair = (index: number): Pair => ({ down: shape[2 * index], across: shape[2 * index + 1] });
    const size = pair(0);
    const each = size.down * size.across * given;
    const scales = new Float32Array(file, at + 4 * HEADER, made);
    const biases = new Float32Array(file, scales.byteOffset + 4 * made, made);
    const bytes = new Int8Array(file, biases.byteOffset + 4 * made, made * each);
    const weights = new Float64Array(bytes).map((byte, index) => byte * scales[Math.floor(index / each)]);
    layers.push({
      size,
      stride: pair(1),
      spacing: pair(2),
      margin: pair(3),
      kind: KINDS[shape[8]],
      biases,
      weights,
    });
    at = bytes.byteOffset + bytes.length;
  }
  return layers;
}

/** Copies what the layer sees for one point of its result. Beyond the edges it sees zeros. */
function gather(
  { size, stride, spacing, margin }: Layer,
  input: Planes,
  x: number,
  y: number,
  window: Float64Array,
) {
  const { width, height, depth, values } = input;
  let out = 0;
  for (let down = 0; down < size.down; down++) {
    const row = y * stride.down - margin.down + down * spacing.down;
    for (let across = 0; across < size.across; across++) {
      const column = x * stride.across - margin.across + across * spacing.across;
      const isInside = row >= 0 && row < height && column >= 0 && column < width;
      const from = (row * width + column) * depth;
      for (let plane = 0; plane < depth; plane++) window[out++] = isInside ? values[from + plane] : 0;
    }
  }
}

/** Lists the values of a window that are not zero, as about half of them are. Gives their count. */
function compact(window: Float64Array, places: Int32Array): number {
  let count = 0;
  for (let place = 0; place < window.length; place++) {
    const value = window[place];
    window[count] = value;
    places[count] = place;
    count += Number(value !== 0);
  }
  return count;
}

function convolve(layer: Layer, input: Planes): Planes {
  const { size, stride, spacing, margin, kind, biases, weights } = layer;
  const reach = (length: number, way: keyof Pair) =>
    Math.floor((length + 2 * margin[way] - (size[way] - 1) * spacing[way] - 1) / stride[way]) + 1;
  const width = reach(input.width, 'across');
  const height = reach(input.height, 'down');
  const depth = biases.length;
  const each = weights.length / depth;
  const values = kind === 'added' ? input.values.slice() : new Float32Array(width * height * depth);
  const least = kind === 'plain' ? Number.NEGATIVE_INFINITY : 0;
  const window = new Float64Array(each);
  const places = new Int32Array(each);
  for (let point = 0; point < width * height; point++) {
    gather(layer, input, point % width, Math.floor(point / width), window);
    const count = compact(window, places);
    // Four sums at once keep the processor busy, where one would wait on itself.
    for (let result = 0; result < depth; result += 4) {
      let first = biases[result];
      let second = biases[result + 1];
      let third = biases[result + 2];
      let fourth = biases[result + 3];
      const start = result * each;
      for (let index = 0; index < count; index++) {
        const value = window[index];
        const at = start + places[index];
        first += value * weights[at];
        second += value * weights[at + each];
        third += value * weights[at + 2 * each];
        fourth += value * weights[at + 3 * each];
      }
      const out = point * depth + result;
      values[out] += Math.max(least, first);
      values[out + 1] += Math.max(least, second);
      values[out + 2] += Math.max(least, third);
      values[out + 3] += Math.max(least, fourth);
    }
  }
  return { width, height, depth, values };
}

export const run = (network: Network, input: Planes): Planes =>
  network.reduce((planes, layer) => convolve(layer, planes), input);

/** The numbers of one point. */
export const valuesAt = ({ width, depth, values }: Planes, x: number, y: number): Float32Array =>
  values.subarray((y * width + x) * depth, (y * width + x + 1) * depth);

/** Pixels as a canvas gives them: red, green, blue and alpha, row by row. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Some numbers for each point of a grid, row by row. */
export interface Planes {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly values: Float32Array;
}

/** The pixels of the source that make one pixel of the result. */
interface Blend {
  readonly first: number;
  readonly weights: readonly number[];
}

/** Each result covers its share of the source, and at least one pixel. Beyond an edge, the edge is repeated. */
function blends(start: number, length: number, count: number, limit: number): Blend[] {
  const share = length / count;
  const span = Math.max(1, share);
  const within = (pixel: number) => Math.max(0, Math.min(limit - 1, pixel));
  return Array.from({ length: count }, (_, index) => {
    const from = start + (index + 0.5) * share - span / 2;
    const first = within(Math.floor(from));
    const weights: number[] = [];
    for (let pixel = Math.floor(from); pixel < from + span; pixel++) {
      const covered = Math.min(pixel + 1, from + span) - Math.max(pixel, from);
      const at = within(pixel) - first;
      weights[at] = (weights[at] ?? 0) + covered / span;
    }
    return { first, weights };
  });
}

/**
 * The red, green and blue of an area at another size, each from -1 to 1.
 * A canvas could do this, but each browser blends in its own way, and the networks have learnt this one.
 */
export function resample(picture: Picture, area: Area, width: number, height: number): Planes {
  const across = blends(area.x, area.width, width, picture.width);
  const down = blends(area.y, area.height, height, picture.height);
  const { data, width: stride } = picture;
  const values = new Float32Array(width * height * 3);
  let out = 0;
  for (const rows of down) {
    for (const { first, weights } of across) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = 0; row < rows.weights.length; row++) {
        let at = ((rows.first + row) * stride + first) * 4;
        for (let column = 0; column < weights.length; column++, at += 4) {
          const weight = rows.weights[row] * weights[column];
          red += weight * data[at];
          green += weight * data[at + 1];
          blue += weight * data[at + 2];
        }
      }
      values[out++] = red / 127.5 - 1;
      values[out++] = green / 127.5 - 1;
      values[out++] = blue / 127.5 - 1;
    }
  }
  return { width, height, depth: 3, values };
}

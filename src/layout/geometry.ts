/** CSS pixels from the top left of the window. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export const rect = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });

export const rightOf = (box: Rect): number => box.x + box.width;
export const bottomOf = (box: Rect): number => box.y + box.height;
export const centreOf = (box: Rect): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const contains = (box: Rect, { x, y }: Point): boolean =>
  x >= box.x && x < rightOf(box) && y >= box.y && y < bottomOf(box);

export const grown = (box: Rect, x: number, y: number = x): Rect =>
  rect(box.x - x, box.y - y, box.width + 2 * x, box.height + 2 * y);

export function overlap(a: Rect, b: Rect): number {
  const width = Math.min(rightOf(a), rightOf(b)) - Math.max(a.x, b.x);
  const height = Math.min(bottomOf(a), bottomOf(b)) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** The nearest whole device pixel. A picture that rests between two is blurred. */
export const snap = (length: number, ratio: number): number => Math.round(length * ratio) / ratio;

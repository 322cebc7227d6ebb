import { useLayoutEffect, useRef } from 'preact/hooks';
import type { FaceSize } from '../art/face';
import type { Picture } from '../art/picture';

/** A card as the sheets show it. */
export const SHEET_CARD: FaceSize = {
  width: 74,
  height: 104,
  corner: 6,
  rank: 16,
  inset: 5,
  strip: 28,
  isFull: false,
};

/** One of the game's own pictures, for the eye alone. It is painted once, so another picture needs another key. */
export function Painted({ picture }: { picture: Picture }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { current: ratio } = useRef(Math.max(2, devicePixelRatio));
  const { current: first } = useRef(picture);
  useLayoutEffect(() => {
    const brush = canvas.current?.getContext('2d', { willReadFrequently: true });
    brush?.scale(ratio, ratio);
    if (brush) first.paint(brush);
  }, [first, ratio]);

  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus.
    <canvas
      ref={canvas}
      width={Math.round(first.width * ratio)}
      height={Math.round(first.height * ratio)}
      aria-hidden="true"
    />
  );
}

import { fromBase64 } from '@exodus/bytes/base64.js';
import { useEffect, useState } from 'preact/hooks';
import { faded } from '../../art/theme';
import type { Area } from '../../vision/picture';
import type { Shot } from '../../vision/reading';
import { Painted } from '../kit/painted';

/** Each doubt has a cut-out, and one decoding serves them all. */
const bitmaps = new WeakMap<Shot, Promise<ImageBitmap>>();

function bitmapOf(shot: Shot): Promise<ImageBitmap> {
  const bitmap = bitmaps.get(shot) ?? createImageBitmap(new Blob([fromBase64(shot.jpeg)]));
  bitmaps.set(shot, bitmap);
  return bitmap;
}

/** The page's policy allows no `data:` or `blob:` image, so the screenshot is painted on a canvas. */
function useBitmap(shot: Shot): ImageBitmap | undefined {
  const [bitmap, setBitmap] = useState<ImageBitmap>();
  useEffect(() => void bitmapOf(shot).then(setBitmap), [shot]);
  return bitmap;
}

interface CutOutProps {
  shot: Shot;
  /** Both are in the screenshot's pixels. */
  shown: Area;
  ringed?: Area;
  width: number;
}

/** Part of the screenshot, dimmed around the card that is asked about. */
export function CutOut({ shot, shown, ringed, width }: CutOutProps) {
  const bitmap = useBitmap(shot);
  const scale = width / shown.width;
  const height = shown.height * scale;
  const box = ({ x, y, ...size }: Area) =>
    [(x - shown.x) * scale, (y - shown.y) * scale, size.width * scale, size.height * scale] as const;
  return (
    <Painted
      shows={JSON.stringify([shown, ringed, !!bitmap])}
      picture={{
        width,
        height,
        bleed: 0,
        paint(brush) {
          if (bitmap) brush.drawImage(bitmap, ...box(shot.area));
          if (!ringed) return;
          const [x, y, across, down] = box(ringed);
          const ring = new Path2D();
          ring.rect(x - 4, y - 4, across + 8, down + 8);
          const around = new Path2D(ring);
          around.rect(0, 0, width, height);
          brush.fillStyle = faded(brush.theme.shadow, 0.2);
          brush.fill(around, 'evenodd');
          brush.lineJoin = 'round';
          for (const [colour, thickness] of [
            [brush.theme.highlight, 6],
            [brush.theme.doubt, 3],
          ] as const) {
            brush.strokeStyle = colour;
            brush.lineWidth = thickness;
            brush.stroke(ring);
          }
        },
      }}
    />
  );
}

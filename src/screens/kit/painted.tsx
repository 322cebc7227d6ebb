import { useLayoutEffect, useRef } from 'preact/hooks';
import { backPicture } from '../../art/back';
import { type FaceSize, facePicture } from '../../art/face';
import { type Marked, miniaturePicture } from '../../art/miniature';
import { brushOn, type Picture } from '../../art/picture';
import type { BackId } from '../../book/backs';
import type { Position } from '../../engine/position';
import { parseCard } from '../../formats/card';
import { jumboSize } from '../../layout/card-size';
import { useClub } from './context';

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
const LARGE_CARD: FaceSize = {
  width: 104,
  height: 148,
  corner: 7,
  rank: 19,
  inset: 6,
  strip: 34,
  isFull: true,
};

/** One of the game's own pictures, for the eye alone. It is painted again only when `shows` or the look changes. */
export function Painted({ picture, shows }: { picture: Picture; shows: unknown }) {
  const {
    room,
    courts,
    state: { settings },
  } = useClub();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const ratio = Math.max(2, devicePixelRatio);
    Object.assign(canvas.current, {
      width: Math.round(picture.width * ratio),
      height: Math.round(picture.height * ratio),
    });
    const brush = brushOn(canvas.current, room);
    brush.scale(ratio, ratio);
    picture.paint(brush);
  }, [shows, room, courts, settings]);
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus.
  return <canvas ref={canvas} aria-hidden="true" />;
}

/** A card's face by its name, such as `QH`, as the player has chosen to see them. */
export function PaintedCard({ name, size = LARGE_CARD }: { name: string; size?: FaceSize }) {
  const {
    courts,
    state: { settings },
  } = useClub();
  const sized = settings.face === 'jumbo' ? jumboSize(size, Number.POSITIVE_INFINITY) : size;
  return <Painted shows={name} picture={facePicture(parseCard(name) ?? 0, sized, courts, settings)} />;
}

export function PaintedBack({ back }: { back: BackId }) {
  return <Painted shows={back} picture={backPicture(SHEET_CARD, back)} />;
}

/** A whole table, small. */
export function Miniature({ position, marked }: { position: Position; marked?: Marked }) {
  const { courts, state } = useClub();
  return <Painted shows={position} picture={miniaturePicture(position, courts, state.settings, marked)} />;
}

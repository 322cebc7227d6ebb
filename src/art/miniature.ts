import type { Card } from '../engine/card';
import { HOMES, isColumn, type Pile } from '../engine/pile';
import { cellsOf, columnsOf, type Position } from '../engine/position';
import { type FaceLook, type FaceSize, facePicture } from './face';
import { slotPicture } from './furniture';
import { apart, type Brush, fill, type Picture, traceBox } from './picture';
import type { Courts } from './supplies';

const WIDTH = 370;
const HEIGHT = 280;
const MARGIN = 12;

function sizeFor(across: number): FaceSize {
  const width = Math.min(36, (WIDTH - 2 * MARGIN) / across - 3);
  return {
    width,
    height: width * 1.4,
    corner: 3,
    rank: width * 0.35,
    inset: 2.5,
    strip: width * 0.52,
    isFull: false,
  };
}

/** Cards that stand out, by the colour that they are tinted with. */
export interface Marked {
  readonly cards: readonly Card[];
  readonly tint: 'cardGoal' | 'cardNamed';
}

/** A position at a glance, on a clear ground. */
export function miniaturePicture(
  position: Position,
  courts: Courts,
  look: FaceLook,
  marked?: Marked,
): Picture {
  const paint = (brush: Brush) => {
    const lay = (piles: readonly Pile[], size: FaceSize, xOf: (index: number) => number, y: number) => {
      for (const [index, pile] of piles.entries()) {
        const cards = isColumn(pile) ? position.piles[pile] : position.piles[pile].slice(-1);
        const strip = Math.min(
          size.strip,
          (HEIGHT - MARGIN - y - size.height) / Math.max(cards.length - 1, 1),
        );
        const pictures =
          cards.length > 0
            ? cards.map((card) => facePicture(card, size, courts, look))
            : [slotPicture(pile, size)];
        for (const [depth, picture] of pictures.entries())
          apart(brush, () => {
            brush.translate(xOf(index), y + depth * strip);
            picture.paint(brush);
            if (!marked?.cards.includes(cards[depth])) return;
            brush.globalCompositeOperation = 'multiply';
            traceBox(brush, size);
            fill(brush, brush.theme[marked.tint]);
          });
      }
    };
    const cells = cellsOf(position);
    const columns = columnsOf(position);
    const top = sizeFor(cells.length + 4.5);
    const card = sizeFor(columns.length);
    lay(cells, top, (index) => MARGIN + index * (top.width + 3), MARGIN);
    lay(HOMES, top, (index) => WIDTH - MARGIN + 3 - (4 - index) * (top.width + 3), MARGIN);
    lay(
      columns,
      card,
      (index) => MARGIN + (index * (WIDTH - 2 * MARGIN - card.width)) / (columns.length - 1),
      MARGIN + top.height + 8,
    );
  };
  return { width: WIDTH, height: HEIGHT, bleed: 0, paint };
}

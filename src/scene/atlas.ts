import { CanvasSource, Rectangle, Sprite, Texture } from 'pixi.js';
import { apart, brushOn, type Picture } from '../art/picture';
import type { Room } from '../contract/looks';

const PAGE = 2048;
/** Clear pixels round each picture, so that a scaled sprite never samples its neighbour. */
export const GUTTER = 2;

interface Plot {
  readonly picture: Picture;
  readonly margin: number;
  readonly frame: Rectangle;
}

/**
 * Pictures painted at device resolution on a few canvases, which keeps draw calls few. The canvases are
 * kept, since Pixi uploads them again after a lost context. Each texture is anchored at its box's centre.
 */
export class Atlas {
  readonly textures: Texture[] = [];
  private readonly sources: CanvasSource[] = [];

  constructor(
    pictures: readonly Picture[],
    readonly ratio: number,
    private readonly room: Room,
  ) {
    for (const page of pack(pictures, ratio)) if (page.length > 0) this.paintPage(page);
  }

  /** A sprite whose position is the top left corner of its picture's box. */
  sprite(index: number, box: { readonly width: number; readonly height: number }): Sprite {
    const sprite = new Sprite({ texture: this.textures[index], scale: 1 / this.ratio });
    sprite.pivot.set((-box.width * this.ratio) / 2, (-box.height * this.ratio) / 2);
    return sprite;
  }

  destroy(): void {
    for (const texture of this.textures) texture.destroy();
    for (const source of this.sources) source.destroy();
  }

  private paintPage(plots: readonly Plot[]): void {
    const canvas = document.createElement('canvas');
    canvas.width = Math.max(...plots.map(({ frame }) => frame.right));
    canvas.height = Math.max(...plots.map(({ frame }) => frame.bottom));
    const brush = brushOn(canvas, this.room);
    const source = new CanvasSource({ resource: canvas, resolution: 1 });
    this.sources.push(source);
    for (const { picture, margin, frame } of plots) {
      apart(brush, () => {
        brush.beginPath();
        brush.rect(frame.x + GUTTER, frame.y + GUTTER, frame.width - 2 * GUTTER, frame.height - 2 * GUTTER);
        brush.clip();
        brush.setTransform(this.ratio, 0, 0, this.ratio, frame.x + margin, frame.y + margin);
        picture.paint(brush);
      });
      const x = (margin + (picture.width * this.ratio) / 2) / frame.width;
      const y = (margin + (picture.height * this.ratio) / 2) / frame.height;
      this.textures.push(new Texture({ source, frame, defaultAnchor: { x, y } }));
    }
  }
}

/** Lays pictures in order on shelves. One that is larger than a page stretches its page. */
function pack(pictures: readonly Picture[], ratio: number): Plot[][] {
  const pages: Plot[][] = [[]];
  let x = 0;
  let y = 0;
  let shelf = 0;
  for (const picture of pictures) {
    const margin = Math.ceil(picture.bleed * ratio) + GUTTER;
    const width = Math.ceil(picture.width * ratio - 0.01) + 2 * margin;
    const height = Math.ceil(picture.height * ratio - 0.01) + 2 * margin;
    if (x > 0 && x + width > PAGE) [x, y, shelf] = [0, y + shelf, 0];
    if (y > 0 && y + height > PAGE) {
      pages.push([]);
      x = 0;
      y = 0;
      shelf = 0;
    }
    pages[pages.length - 1].push({ picture, margin, frame: new Rectangle(x, y, width, height) });
    x += width;
    shelf = Math.max(shelf, height);
  }
  return pages;
}

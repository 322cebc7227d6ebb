import { Container, Sprite, type Texture } from 'pixi.js';
import type { Card } from '../engine/card';
import { distance, type Point } from '../layout/geometry';
import type { TextureSet } from './card-textures';
import { DEPTH } from './depth';
import type { Flyer } from './flights';

/** Between two prints, in card widths. */
const SPACING = 0.32;
/** A slow device draws few frames, so the way between two is filled in, with at most so many prints. */
const MOST_AT_ONCE = 6;
/** Each new sprite makes Pixi batch them all again, so they are made in lots, and stay shrunk until they are wanted. */
const MADE_AT_ONCE = 150;

/** The prints that bouncing cards leave behind them. */
export class Trails {
  /** A group of its own, so that new prints do not make Pixi sort the table again. Even an empty one costs a draw call. */
  private readonly root = new Container<Sprite>({
    zIndex: DEPTH.thread,
    isRenderGroup: true,
    visible: false,
  });
  private readonly last = new Map<Card, Point>();
  private printed = 0;
  private textures?: TextureSet;

  constructor(layer: Container) {
    layer.addChild(this.root);
  }

  draw(flyers: readonly Flyer[], textures: TextureSet): void {
    if (this.last.size > 0 && (textures !== this.textures || !flyers.some(isBouncing))) this.clear();
    this.textures = textures;
    for (let card = 0; card < flyers.length; card++) {
      const { journey, pose } = flyers[card];
      if (journey?.trace && journey.legs[journey.index].leavesTrail) this.print(card, pose, textures);
    }
  }

  private print(card: Card, { x, y }: Point, { faces, size, ratio }: TextureSet): void {
    const from = this.last.get(card);
    const count = from
      ? Math.min(Math.floor(distance(from, { x, y }) / (SPACING * size.width)), MOST_AT_ONCE)
      : 1;
    for (let step = 0; step < count; step++) {
      const back = step === count - 1 || !from ? 0 : 1 - (step + 1) / count;
      const sprite = this.nextSprite(faces[card]);
      sprite.scale.set(1 / ratio);
      sprite.position.set(
        x - (x - (from?.x ?? x)) * back + size.width / 2,
        y - (y - (from?.y ?? y)) * back + size.height / 2,
      );
    }
    if (count > 0) this.last.set(card, { x, y });
  }

  private nextSprite(texture: Texture): Sprite {
    if (this.printed === this.root.children.length) {
      const made = Array.from({ length: MADE_AT_ONCE }, () => new Sprite({ texture, scale: 0 }));
      this.root.addChild(...made);
      this.root.visible = true;
    }
    const sprite = this.root.children[this.printed++];
    sprite.texture = texture;
    return sprite;
  }

  private clear(): void {
    this.root.visible = false;
    this.printed = 0;
    this.last.clear();
    for (const sprite of this.root.removeChildren()) sprite.destroy();
  }
}

const isBouncing = ({ journey }: Flyer): boolean => !!journey?.legs.some(({ leavesTrail }) => leavesTrail);

import { Container, RenderTexture, Sprite, type Texture } from 'pixi.js';
import type { Card } from '../engine/card';
import { distance, type Point } from '../layout/geometry';
import type { View } from '../layout/view';
import type { TextureSet } from './card-textures';
import { DEPTH } from './depth';
import type { Flyer } from './flights';
import type { Stage } from './stage';

/** Between two prints, in card widths. */
const SPACING = 0.32;
/** A slow device draws few frames, so the way between two is filled in, with at most so many prints. */
const MOST_AT_ONCE = 6;
/** Each new sprite makes Pixi batch them all again, so they are made in lots, and stay shrunk until they are wanted. */
const MADE_AT_ONCE = 40;

/** The prints that bouncing cards leave behind them. There are thousands, so each is stamped once onto a sheet. */
export class Trails {
  private readonly stamps = new Container<Sprite>();
  /** How many of the stamps this frame uses. */
  private used = 0;
  private readonly last = new Map<Card, Point>();
  private sheet?: Sprite;
  private textures?: TextureSet;

  constructor(
    private readonly stage: Stage,
    private readonly layer: Container,
  ) {}

  draw(flyers: readonly Flyer[], textures: TextureSet, view: View): void {
    if (this.sheet && (textures !== this.textures || !flyers.some(isBouncing))) this.clear();
    this.textures = textures;
    const usedBefore = this.used;
    this.used = 0;
    for (let card = 0; card < flyers.length; card++) {
      const { journey, pose } = flyers[card];
      if (journey?.trace && journey.legs[journey.index].leavesTrail) this.print(card, pose, textures);
    }
    for (let index = this.used; index < usedBefore; index++) this.stamps.children[index].scale.set(0);
    if (this.used === 0) return;
    this.sheet ??= this.newSheet(view);
    this.stage.drawOnto(this.sheet.texture, this.stamps);
  }

  private newSheet({ frame: { viewport }, pan }: View): Sprite {
    const { width, height, ratio } = viewport;
    const texture = RenderTexture.create({ width, height, resolution: ratio });
    this.stamps.x = -pan;
    return this.layer.addChild(new Sprite({ texture, x: pan, zIndex: DEPTH.thread }));
  }

  private print(card: Card, { x, y }: Point, { faces, size, ratio }: TextureSet): void {
    const from = this.last.get(card);
    const count = from
      ? Math.min(Math.floor(distance(from, { x, y }) / (SPACING * size.width)), MOST_AT_ONCE)
      : 1;
    for (let step = 0; step < count; step++) {
      const back = step === count - 1 || !from ? 0 : 1 - (step + 1) / count;
      const sprite = this.nextStamp(faces[card]);
      sprite.scale.set(1 / ratio);
      sprite.position.set(
        x - (x - (from?.x ?? x)) * back + size.width / 2,
        y - (y - (from?.y ?? y)) * back + size.height / 2,
      );
    }
    if (count > 0) this.last.set(card, { x, y });
  }

  private nextStamp(texture: Texture): Sprite {
    if (this.used === this.stamps.children.length)
      this.stamps.addChild(...Array.from({ length: MADE_AT_ONCE }, () => new Sprite({ texture, scale: 0 })));
    const sprite = this.stamps.children[this.used++];
    sprite.texture = texture;
    return sprite;
  }

  private clear(): void {
    this.sheet?.destroy({ texture: true, textureSource: true });
    this.sheet = undefined;
    this.used = 0;
    this.last.clear();
    for (const sprite of this.stamps.removeChildren()) sprite.destroy();
  }
}

const isBouncing = ({ journey }: Flyer): boolean => !!journey?.legs.some(({ leavesTrail }) => leavesTrail);

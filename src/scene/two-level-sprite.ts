import { type Container, Sprite, Texture } from 'pixi.js';

function wear(sprite: Sprite, texture: Texture): void {
  if (sprite.texture === texture) return;
  sprite.texture = texture;
  if (texture.defaultAnchor) sprite.anchor.copyFrom(texture.defaultAnchor);
}

/**
 * A picture that lies on the felt, flies, or is hidden. Each change of a sprite's depth or of `visible` makes
 * Pixi sort and batch the whole scene again. So there is a sprite for each level, and the idle one is shrunk.
 */
export class TwoLevelSprite {
  readonly low: Sprite;
  readonly high = new Sprite({ texture: Texture.EMPTY, scale: 0 });
  private shown: Sprite | undefined = undefined;
  private isListed = true;

  constructor(layer: Container, depth: number) {
    this.low = new Sprite({ texture: Texture.EMPTY, scale: 0, zIndex: depth });
    layer.addChild(this.low, this.high);
  }

  tint(colour: string | number): void {
    this.low.tint = this.high.tint = colour;
  }

  dress(low: Texture, high: Texture): void {
    wear(this.low, low);
    wear(this.high, high);
  }

  /** Gives the sprite of that level, for the caller to place and scale. */
  show(isHigh: boolean, texture: Texture): Sprite {
    const sprite = isHigh ? this.high : this.low;
    if (sprite !== this.shown) {
      this.hide();
      this.shown = sprite;
      sprite.visible = true;
    }
    wear(sprite, texture);
    return sprite;
  }

  hide(): void {
    if (!this.shown) return;
    this.shown.scale.set(0);
    this.shown.visible = this.isListed;
    this.shown = undefined;
  }

  /** Idle sprites stay in Pixi's list while cards move, and leave it at rest. */
  keepListed(isListed: boolean): void {
    this.isListed = isListed;
    for (const sprite of [this.low, this.high]) sprite.visible = isListed || sprite === this.shown;
  }
}

import { type Container, Sprite } from 'pixi.js';
import type { Mark } from '../present/marks';
import type { CardTextures } from './wardrobe';

/** The outlines on selected cards and on the piles that would take them. */
export class Marks {
  private sprites: Sprite[] = [];

  constructor(private readonly layer: Container) {}

  show(marks: readonly Mark[], textures: CardTextures): void {
    for (const sprite of this.sprites) sprite.destroy();
    this.sprites = marks.map(({ kind, x, y, depth }) =>
      this.layer.addChild(
        new Sprite({
          texture: textures[kind],
          x: x + textures.size.width / 2,
          y: y + textures.size.height / 2,
          scale: 1 / textures.ratio,
          zIndex: depth + 0.5,
        }),
      ),
    );
  }
}

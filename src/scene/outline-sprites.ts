import { type Container, Sprite } from 'pixi.js';
import type { TableEvent } from '../contract/event';
import { hasMoves } from '../contract/event';
import { isColumn } from '../engine/pile';
import { type Outline, outlineCard } from '../layout/outlines';
import type { View } from '../layout/view';
import type { Textures } from './card-textures';

const AFTERGLOW_MS = 1000;

/** The outlines on selected cards and on the piles that would take them. */
export class OutlineSprites {
  private standing: Sprite[] = [];
  private fading?: { readonly view: View; readonly sprites: Sprite[]; readonly timer: number };

  constructor(
    private readonly layer: Container,
    private readonly redraw: () => void,
  ) {}

  show(view: View, events: readonly TableEvent[], textures: Textures): void {
    for (const sprite of this.standing) sprite.destroy();
    this.standing = view.outlines.map((mark) => this.draw(mark, textures));
    if (this.fading?.view.layout !== view.layout || events.length > 0 || view.screen) this.clearAfterglow();
    // Without a flight a card would just vanish, so its new place is marked for a moment.
    const moved = events.flatMap((event) => (hasMoves(event) ? event.moves.slice(0, 1) : []));
    if (moved.length === 0 || !view.frame.viewport.reducesMotion) return;
    const sprites = moved.map(({ card }) => this.draw(outlineCard(view.layout, card, 'selected'), textures));
    this.fading = { view, sprites, timer: window.setTimeout(() => this.clearAfterglow(), AFTERGLOW_MS) };
  }

  private clearAfterglow(): void {
    if (!this.fading) return;
    clearTimeout(this.fading.timer);
    for (const sprite of this.fading.sprites) sprite.destroy();
    this.fading = undefined;
    this.redraw();
  }

  private draw({ kind, x, y, pile, depth }: Outline, both: Textures): Sprite {
    const textures = isColumn(pile) ? both.column : both.top;
    const sprite = new Sprite({ texture: textures[kind], scale: 1 / textures.ratio, zIndex: depth + 0.5 });
    sprite.position.set(x + textures.size.width / 2, y + textures.size.height / 2);
    return this.layer.addChild(sprite);
  }
}

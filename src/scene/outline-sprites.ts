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
  private sprites: Sprite[] = [];
  private shown?: { readonly view: View; readonly textures: Textures };
  /** Without a flight a card would just vanish, so its new place is marked for a moment. */
  private afterglow: Outline[] = [];
  private timer?: number;

  constructor(
    private readonly layer: Container,
    private readonly redraw: () => void,
  ) {}

  show(view: View, events: readonly TableEvent[], textures: Textures): void {
    if (this.shown?.view.layout !== view.layout || events.length > 0 || view.screen) this.afterglow = [];
    this.shown = { view, textures };
    const moved = view.viewport.reducesMotion ? events.find(hasMoves)?.moves[0] : undefined;
    if (moved) {
      this.afterglow = [outlineCard(view.layout, moved.card, 'selected')];
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.fade(), AFTERGLOW_MS);
    }
    this.drawAll();
  }

  private fade(): void {
    if (this.afterglow.length === 0) return;
    this.afterglow = [];
    this.drawAll();
    this.redraw();
  }

  /** All are made anew, since the textures of the old ones may have been destroyed. */
  private drawAll(): void {
    if (!this.shown) return;
    const { view, textures } = this.shown;
    for (const sprite of this.sprites) sprite.destroy();
    this.sprites = [...view.outlines, ...this.afterglow].map((outline) => this.draw(outline, textures));
  }

  private draw({ kind, x, y, pile, depth }: Outline, both: Textures): Sprite {
    const textures = isColumn(pile) ? both.column : both.top;
    const sprite = new Sprite({ texture: textures[kind], scale: 1 / textures.ratio, zIndex: depth + 0.5 });
    sprite.position.set(x + textures.size.width / 2, y + textures.size.height / 2);
    return this.layer.addChild(sprite);
  }
}

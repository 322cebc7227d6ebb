import { type Container, Sprite, Texture } from 'pixi.js';
import { type Card, DECK } from '../engine/card';
import { isColumn } from '../engine/pile';
import type { CardSize } from '../layout/card-size';
import { DEPTH } from './depth';
import type { Flyer } from './flights';

export interface DeckTextures {
  readonly faces: readonly Texture[];
  readonly back: Texture;
  readonly shadow: Texture;
  readonly liftShadow: Texture;
  readonly size: CardSize;
  readonly ratio: number;
}

const LIFTED_SCALE = 0.1;

function wear(sprite: Sprite, texture: Texture): void {
  if (sprite.texture === texture) return;
  sprite.texture = texture;
  if (texture.defaultAnchor) sprite.anchor.copyFrom(texture.defaultAnchor);
}

/** The 52 sprites and their shadows, made once. They only mirror the flyers. */
export class Deck {
  readonly cards = DECK.map(() => new Sprite(Texture.EMPTY));
  private readonly shadows = DECK.map(() => new Sprite(Texture.EMPTY));
  private readonly uppermost = new Map<number, Flyer>();

  constructor(layer: Container) {
    layer.addChild(...this.shadows, ...this.cards);
  }

  draw(flyers: readonly Flyer[], textures: DeckTextures, peeked?: Card): void {
    this.findUppermost(flyers);
    for (let card = 0; card < flyers.length; card++) {
      const flyer = flyers[card];
      const isShown = !liesFlat(flyer) || this.uppermost.get(spotOf(flyer)) === flyer;
      this.cards[card].visible = isShown;
      // In the flourish all 52 overlap, and their edges part them well enough.
      this.shadows[card].visible = isShown && (liesFlat(flyer) || flyer.pose.lift > 0);
      if (isShown) this.drawCard(card, flyer, textures, card === peeked);
    }
  }

  /** Cards stacked exactly would add up their shadows, so only the top one is drawn. */
  private findUppermost(flyers: readonly Flyer[]): void {
    this.uppermost.clear();
    for (const flyer of flyers) {
      if (!liesFlat(flyer)) continue;
      const other = this.uppermost.get(spotOf(flyer));
      if (!other || other.depth < flyer.depth) this.uppermost.set(spotOf(flyer), flyer);
    }
  }

  private drawCard(
    card: Card,
    { pose, depth, shake, goal }: Flyer,
    textures: DeckTextures,
    isPeeked: boolean,
  ): void {
    const { size, ratio } = textures;
    const sprite = this.cards[card];
    const shadow = this.shadows[card];
    const scale = (1 + pose.lift * LIFTED_SCALE) / ratio;
    const across = scale * Math.abs(Math.cos(Math.PI * pose.turn));
    const x = pose.x + size.width * (0.5 + shake);
    const y = pose.y + size.height / 2;
    const isAloft = pose.lift > 0.02;

    wear(sprite, pose.turn > 0.5 ? textures.back : textures.faces[card]);
    sprite.position.set(x, y);
    sprite.scale.set(across, scale);
    sprite.rotation = pose.tilt;
    // Ties are broken by card, so that one position always gives one picture.
    const tie = card / 1000;
    sprite.zIndex = (isPeeked ? DEPTH.air - 1 : depth) + tie;

    if (!shadow.visible) return;
    wear(shadow, isAloft ? textures.liftShadow : textures.shadow);
    shadow.position.set(x, y + pose.lift * Math.max(10, size.width * 0.1));
    shadow.scale.set(across, scale);
    shadow.rotation = pose.tilt;
    shadow.zIndex = (isAloft ? depth - 0.5 : DEPTH.shadow) + tie;
    // A column's shadows overlap, so the covered cards each give a share of one.
    const isCovered = goal !== undefined && isColumn(goal.pile) && goal.visible.height <= size.strip + 1;
    const share = isCovered && !isAloft ? (goal.depth === 0 ? 0.5 : 0.2) : 1;
    shadow.alpha = isAloft ? 0.35 + pose.lift * 0.5 : share;
  }
}

const liesFlat = ({ pose }: Flyer): boolean => pose.lift === 0 && Math.abs(pose.tilt) < 1e-6;
const spotOf = ({ pose }: Flyer): number => Math.round(pose.x * 4) * 0x8000 + Math.round(pose.y * 4);

import { type Container, Sprite, Texture } from 'pixi.js';
import { THEME } from '../art/theme';
import { type Card, DECK } from '../engine/card';
import { isColumn } from '../engine/pile';
import type { CardSize } from '../layout/card-size';
import type { Tint } from '../layout/tints';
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
const TINTS = { lit: THEME.cardLit, shaded: THEME.cardShaded };
const UNTINTED = 2 ** 24 - 1;

function wear(sprite: Sprite, texture: Texture): void {
  if (sprite.texture === texture) return;
  sprite.texture = texture;
  if (texture.defaultAnchor) sprite.anchor.copyFrom(texture.defaultAnchor);
}

/** The 52 sprites and their shadows, made once. They only mirror the flyers. */
export class Deck {
  readonly cards = DECK.map(() => new Sprite(Texture.EMPTY));
  private readonly shadows = DECK.map(() => new Sprite(Texture.EMPTY));
  /** Of the cards, and then of their shadows. */
  private readonly looks: ('shown' | 'shrunk' | 'gone')[] = [...DECK, ...DECK].map(() => 'shown');
  private readonly uppermost = new Map<number, Flyer>();

  constructor(layer: Container) {
    layer.addChild(...this.shadows, ...this.cards);
  }

  tint(tints: readonly (Tint | undefined)[]): void {
    for (const [card, tint] of tints.entries()) this.cards[card].tint = tint ? TINTS[tint] : UNTINTED;
  }

  draw(flyers: readonly Flyer[], textures: DeckTextures, isMoving: boolean, peeked?: Card): void {
    this.findUppermost(flyers);
    for (let card = 0; card < flyers.length; card++) {
      const flyer = flyers[card];
      const isFlat = liesFlat(flyer);
      const isShown = !isFlat || this.uppermost.get(spotOf(flyer)) === flyer;
      // In the flourish all 52 overlap, and their edges part them well enough.
      const hasShadow = isShown && (isFlat || flyer.pose.lift > 0);
      if (isShown) this.drawCard(card, flyer, textures, hasShadow, card === peeked);
      this.reveal(card, isShown, isMoving);
      this.reveal(DECK.length + card, hasShadow, isMoving);
    }
  }

  /** While cards move, a sprite is hidden by shrinking it, since a change of `visible` makes Pixi list them all again. */
  private reveal(index: number, isShown: boolean, isMoving: boolean): void {
    const look = isShown
      ? 'shown'
      : isMoving && (index < DECK.length || this.looks[index] !== 'gone')
        ? 'shrunk'
        : 'gone';
    if (look === this.looks[index]) return;
    const sprite = this.cards[index] ?? this.shadows[index - DECK.length];
    this.looks[index] = look;
    sprite.visible = look !== 'gone';
    if (!isShown) sprite.scale.set(0);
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
    hasShadow: boolean,
    isPeeked: boolean,
  ): void {
    const { size, ratio } = textures;
    const sprite = this.cards[card];
    const shadow = this.shadows[card];
    const scale = (1 + pose.lift * LIFTED_SCALE) / ratio;
    const across = pose.turn === 0 ? scale : scale * Math.abs(Math.cos(Math.PI * pose.turn));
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

    if (!hasShadow) return;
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

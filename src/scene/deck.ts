import type { Container } from 'pixi.js';
import type { Theme } from '../art/theme';
import { type Card, DECK } from '../engine/card';
import { isHome } from '../engine/pile';
import { type Frame, growthAt } from '../layout/frame';
import type { Tint } from '../layout/tints';
import type { Textures } from './card-textures';
import { DEPTH } from './depth';
import type { Flyer } from './flights';
import { TwoLevelSprite } from './two-level-sprite';

const LIFTED_SCALE = 0.1;
const TINTS = {
  lit: 'cardLit',
  shaded: 'cardShaded',
  frozen: 'cardFrozen',
  named: 'cardNamed',
  goal: 'cardGoal',
} as const;
const UNTINTED = 2 ** 24 - 1;

/** The 52 cards and their shadows, made once. They only mirror the flyers. */
export class Deck {
  readonly cards: readonly TwoLevelSprite[];
  private readonly shadows: readonly TwoLevelSprite[];
  private readonly uppermost = new Map<number, Flyer>();
  /** How each card stood when it was last drawn. */
  private readonly drawn = DECK.map(() => ({ edition: -1, liesFlat: false, isShown: false }));
  private wasMoving = true;
  private peeked?: Card;
  private textures?: Textures;

  constructor(layer: Container) {
    this.shadows = DECK.map((card) => new TwoLevelSprite(layer, DEPTH.shadow + tieOf(card)));
    this.cards = DECK.map(() => new TwoLevelSprite(layer, 0));
  }

  tint(tints: readonly (Tint | undefined)[], theme: Theme): void {
    for (const [card, tint] of tints.entries()) this.cards[card].tint(tint ? theme[TINTS[tint]] : UNTINTED);
  }

  draw(flyers: readonly Flyer[], textures: Textures, frame: Frame, isMoving: boolean, peeked?: Card): void {
    const isAllStale = textures !== this.textures || isMoving !== this.wasMoving || peeked !== this.peeked;
    if (textures !== this.textures) this.dress(textures);
    this.peeked = peeked;
    const hasRestacked = this.noteFlatCards(flyers);
    if (hasRestacked) this.findUppermost(flyers);
    for (let card = 0; card < flyers.length; card++) {
      const flyer = flyers[card];
      const drawn = this.drawn[card];
      const isStale = isAllStale || hasChanged(flyer, drawn);
      if (!isStale && !hasRestacked) continue;
      const isShown = !!flyer.goal && (!drawn.liesFlat || this.uppermost.get(spotOf(flyer)) === flyer);
      if (!isStale && isShown === drawn.isShown) continue;
      drawn.edition = flyer.edition;
      drawn.isShown = isShown;
      this.stack(card, flyer, isMoving, card === peeked);
      if (isShown) this.drawCard(card, flyer, textures, growthAt(frame, flyer.pose.y));
      else for (const sprites of [this.cards, this.shadows]) sprites[card].hide();
    }
    if (isMoving !== this.wasMoving)
      for (const sprite of [...this.cards, ...this.shadows]) sprite.keepListed(isMoving);
    this.wasMoving = isMoving;
  }

  /** An idle sprite that kept a destroyed texture would spoil its batch. */
  private dress(textures: Textures): void {
    this.textures = textures;
    const { faces, shadow, liftShadow } = textures.column;
    for (const [card, sprite] of this.cards.entries()) sprite.dress(faces[card], faces[card]);
    for (const sprite of this.shadows) sprite.dress(shadow, liftShadow);
  }

  /** Says whether any card has been put down, picked up or slid along the felt. */
  private noteFlatCards(flyers: readonly Flyer[]): boolean {
    let hasRestacked = false;
    for (let card = 0; card < flyers.length; card++) {
      const drawn = this.drawn[card];
      if (!hasChanged(flyers[card], drawn)) continue;
      const wasFlat = drawn.liesFlat;
      drawn.liesFlat = liesFlat(flyers[card]);
      hasRestacked ||= wasFlat || drawn.liesFlat;
    }
    return hasRestacked;
  }

  /** Cards stacked exactly would add up their shadows, so only the top one is drawn. */
  private findUppermost(flyers: readonly Flyer[]): void {
    if (this.uppermost.size > 0) this.uppermost.clear();
    for (const flyer of flyers) {
      if (!flyer.goal || !liesFlat(flyer)) continue;
      const other = this.uppermost.get(spotOf(flyer));
      if (!other || other.depth < flyer.depth) this.uppermost.set(spotOf(flyer), flyer);
    }
  }

  private stack(card: Card, { depth, airDepth, goal }: Flyer, isMoving: boolean, isPeeked: boolean): void {
    this.cards[card].high.zIndex = airDepth + tieOf(card);
    this.shadows[card].high.zIndex = airDepth - 0.5 + tieOf(card);
    if (depth >= DEPTH.air) return;
    // A foundation shows one card, whose depth can wait until all have landed.
    const canWait = isMoving && goal !== undefined && isHome(goal.pile);
    if (!canWait) this.cards[card].low.zIndex = (isPeeked ? DEPTH.air - 1 : depth) + tieOf(card);
  }

  private drawCard(
    card: Card,
    { pose, depth, shake, goal }: Flyer,
    { column, top }: Textures,
    growth: number,
  ): void {
    const textures = growth > 0.5 ? top : column;
    const { size, ratio } = textures;
    const width = column.size.width + (top.size.width - column.size.width) * growth;
    const height = column.size.height + (top.size.height - column.size.height) * growth;
    const lifted = (1 + pose.lift * LIFTED_SCALE) / ratio;
    const scale = (lifted * height) / size.height;
    const across =
      ((lifted * width) / size.width) * (pose.turn === 0 ? 1 : Math.abs(Math.cos(Math.PI * pose.turn)));
    const x = pose.x + width * (0.5 + shake);
    const y = pose.y + height / 2;

    const face = this.cards[card].show(
      depth >= DEPTH.air,
      pose.turn > 0.5 ? textures.back : textures.faces[card],
    );
    face.position.set(x, y);
    face.scale.set(across, scale);
    face.rotation = pose.tilt;

    if (isDown(pose) && isTilted(pose)) {
      // In the flourish all 52 overlap, and their edges part them well enough.
      this.shadows[card].hide();
      return;
    }
    const isAloft = pose.lift > 0.02;
    const shadow = this.shadows[card].show(isAloft, isAloft ? textures.liftShadow : textures.shadow);
    shadow.position.set(x, y + pose.lift * Math.max(10, size.width * 0.1));
    shadow.scale.set(across, scale);
    shadow.rotation = pose.tilt;
    // A column's shadows overlap, so the covered cards each give a share of one.
    shadow.alpha = isAloft ? 0.35 + pose.lift * 0.5 : goal?.isCovered ? (goal.depth === 0 ? 0.5 : 0.2) : 1;
  }
}

/** Ties in depth are broken by card, so that one position always gives one picture. */
const tieOf = (card: Card): number => card / 1000;
const hasChanged = ({ edition, isCarried }: Flyer, drawn: { edition: number }): boolean =>
  isCarried || edition !== drawn.edition;
const isTilted = ({ tilt }: Flyer['pose']): boolean => Math.abs(tilt) >= 1e-6;
/** A flight's sine never quite comes back to zero. */
const isDown = ({ lift }: Flyer['pose']): boolean => lift < 1e-6;
const liesFlat = ({ pose }: Flyer): boolean => isDown(pose) && !isTilted(pose);
const spotOf = ({ pose }: Flyer): number => Math.round(pose.x * 4) * 0x8000 + Math.round(pose.y * 4);

import type { Container, Sprite } from 'pixi.js';
import { ornamentPicture, railPicture, slotPicture } from '../art/furniture';
import type { Room } from '../contract/looks';
import { pilesOf } from '../engine/position';
import type { Rules } from '../engine/rules';
import { cardIn, type Frame, type Ornament } from '../layout/frame';
import { grown, overlap, snap } from '../layout/geometry';
import type { View } from '../layout/view';
import { say } from '../words/say';
import { Atlas } from './atlas';
import { DEPTH } from './depth';

function inlayText(kind: Ornament['kind'], rules: Rules): string {
  if (kind === 'motto') return say('inlay-motto', rules);
  if (kind === 'reminder') return say('inlay-reminder', rules);
  return kind === 'crest' ? '' : say(`inlay-${kind}`);
}

/** What never moves: the slots, the inlay and the rails. */
export class FurnitureSprites {
  private shown?: { frame: Frame; edition: number; room: Room; atlas: Atlas; sprites: Sprite[] };

  constructor(
    private readonly screen: Container,
    private readonly table: Container,
  ) {}

  show(view: View, edition: number): void {
    const { frame, pan } = view;
    const buttons = [...view.controls, ...view.welcomes];
    if (this.shown?.frame !== frame || this.shown.edition !== edition || this.shown.room !== view.room)
      this.build(view, edition);
    // Inlay that a button would cut through is left out.
    for (const [index, inlay] of frame.ornaments.entries()) {
      const isCut = buttons.some(({ box }) => overlap(grown(box, 6), { ...inlay, x: inlay.x - pan }) > 0);
      if (this.shown) this.shown.sprites[frame.rails.length + index].visible = !isCut;
    }
  }

  private build({ frame, table: { position }, room }: View, edition: number): void {
    const { ratio } = frame.viewport;
    const pieces = [
      ...frame.rails.map((rail) => ({
        at: rail,
        layer: this.screen,
        picture: railPicture(rail.side, rail, rail.isSolid),
        depth: rail.isSolid ? DEPTH.rail : DEPTH.felt - 1,
      })),
      ...frame.ornaments.map((at) => ({
        at,
        layer: this.table,
        picture: ornamentPicture(at.kind, at, inlayText(at.kind, position.rules)),
        depth: DEPTH.felt,
      })),
      ...pilesOf(position).map((pile) => ({
        at: frame.slots[pile],
        layer: this.table,
        picture: slotPicture(pile, cardIn(frame, pile)),
        depth: DEPTH.felt,
      })),
    ];
    const atlas = new Atlas(
      pieces.map(({ picture }) => picture),
      ratio,
      room,
    );
    const sprites = pieces.map(({ at, layer, picture, depth }, index) => {
      const sprite = layer.addChild(atlas.sprite(index, picture));
      sprite.position.set(snap(at.x, ratio), snap(at.y, ratio));
      sprite.zIndex = depth;
      return sprite;
    });
    for (const sprite of this.shown?.sprites ?? []) sprite.destroy();
    this.shown?.atlas.destroy();
    this.shown = { frame, edition, room, atlas, sprites };
  }
}

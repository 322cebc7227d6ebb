import type { Texture } from 'pixi.js';
import { backPicture } from '../art/back';
import { facePicture } from '../art/face';
import {
  fatalPicture,
  foundPicture,
  liftShadowPicture,
  selectedPicture,
  shadowPicture,
  targetPicture,
} from '../art/light';
import type { Supplies } from '../art/supplies';
import type { Room } from '../contract/looks';
import type { Settings } from '../contract/settings';
import { DECK } from '../engine/card';
import type { CardSize } from '../layout/card-size';
import type { View } from '../layout/view';
import { Atlas } from './atlas';

/** Every texture that is the size of a card. */
export interface TextureSet extends Readonly<Record<keyof typeof LIGHTS, Texture>> {
  readonly faces: readonly Texture[];
  readonly back: Texture;
  readonly size: CardSize;
  readonly ratio: number;
}

/** For the columns, and for the row above them. They are one set unless the frame has two sizes of card. */
export interface Textures {
  readonly column: TextureSet;
  readonly top: TextureSet;
}

const LIGHTS = {
  shadow: shadowPicture,
  liftShadow: liftShadowPicture,
  target: targetPicture,
  selected: selectedPicture,
  fatal: fatalPicture,
  found: foundPicture,
};

/** Paints the cards, and again only when their size or their look changes. */
export class CardTextures {
  private painted?: { readonly key: string; readonly textures: Textures };
  private readonly atlases: Atlas[] = [];

  constructor(private readonly supplies: Supplies) {}

  texturesFor({ frame: { card, topCard, viewport }, settings, room }: View): Textures {
    const { ratio } = viewport;
    const key = JSON.stringify([
      card,
      topCard,
      ratio,
      settings.fourColours,
      settings.back,
      settings.face,
      room,
      this.supplies.edition,
    ]);
    if (this.painted?.key === key) return this.painted.textures;
    const old = this.atlases.splice(0);
    const column = this.paint(card, ratio, settings, room);
    this.painted = {
      key,
      textures: { column, top: topCard ? this.paint(topCard, ratio, settings, room) : column },
    };
    for (const atlas of old) atlas.destroy();
    return this.painted.textures;
  }

  private paint(size: CardSize, ratio: number, settings: Settings, room: Room): TextureSet {
    const atlas = new Atlas(
      [
        backPicture(size, settings.back),
        ...Object.values(LIGHTS).map((picture) => picture(size)),
        ...DECK.map((card) => facePicture(card, size, this.supplies.courts, settings)),
      ],
      ratio,
      room,
    );
    this.atlases.push(atlas);
    const [back, shadow, liftShadow, target, selected, fatal, found, ...faces] = atlas.textures;
    return { faces, back, shadow, liftShadow, target, selected, fatal, found, size, ratio };
  }
}

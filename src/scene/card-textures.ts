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
import { DECK } from '../engine/card';
import type { View } from '../layout/view';
import { Atlas } from './atlas';
import type { DeckTextures } from './deck';

export interface TextureSet extends DeckTextures {
  readonly target: Texture;
  readonly selected: Texture;
  readonly fatal: Texture;
  readonly found: Texture;
}

/** Every texture that is the size of a card, painted again only when that size or their look changes. */
export class CardTextures {
  private painted?: { readonly key: string; readonly atlas: Atlas; readonly textures: TextureSet };

  constructor(private readonly supplies: Supplies) {}

  texturesFor({ frame, state: { settings } }: View): TextureSet {
    const [size, { ratio }] = [frame.card, frame.viewport];
    const key = JSON.stringify([size, ratio, settings.fourColours, settings.back, this.supplies.edition]);
    if (this.painted?.key === key) return this.painted.textures;

    const extras = [
      () => backPicture(size, settings.back),
      shadowPicture,
      liftShadowPicture,
      targetPicture,
      selectedPicture,
      fatalPicture,
      foundPicture,
    ];
    const atlas = new Atlas(
      [
        ...extras.map((picture) => picture(size)),
        ...DECK.map((card) => facePicture(card, size, this.supplies.courts, settings.fourColours)),
      ],
      ratio,
    );
    const [back, shadow, liftShadow, target, selected, fatal, found, ...faces] = atlas.textures;
    this.painted?.atlas.destroy();
    this.painted = {
      key,
      atlas,
      textures: { faces, back, shadow, liftShadow, target, selected, fatal, found, size, ratio },
    };
    return this.painted.textures;
  }
}

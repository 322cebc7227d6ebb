import { type Card, DECK, JACK, rankOf } from '../engine/card';
import { makeCard } from '../formats/card';
import { sans, serif } from './fonts';

export type Courts = ReadonlyMap<Card, HTMLImageElement>;

const COURT_FILES = import.meta.glob<string>('../../assets/generated/courts/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** Fetches what painting needs. Whatever fails to arrive is done without, since the index is enough to play. */
export async function loadSupplies(): Promise<Courts> {
  const courts = new Map<Card, HTMLImageElement>();
  const figures = DECK.filter((card) => rankOf(card) >= JACK).map(async (card) => {
    const image = new Image();
    image.src = COURT_FILES[`../../assets/generated/courts/${makeCard(card)}.svg`];
    await image.decode();
    courts.set(card, image);
  });
  await Promise.allSettled([...figures, document.fonts.load(serif(16)), document.fonts.load(sans(16), 'a0')]);
  return courts;
}

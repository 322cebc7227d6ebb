// A card in a sentence is drawn as its corner. Its name stays in the text, for a screen reader and for translation.

import { suitPath } from '../art/signs';
import { type Card, RANK_LETTERS, rankOf, suitOf } from '../engine/card';
import { partsOf } from '../words/say';
import { html, svg } from './dom';
import './styles/glyphs.css';

/** The style sheet writes the rank, so that it is no part of the text. */
export const glyphAttributes = (card: Card) => ({
  class: 'glyph',
  'data-rank': RANK_LETTERS[rankOf(card) - 1].replace('T', '10'),
  'data-suit': suitOf(card),
  'aria-hidden': 'true' as const,
});

export const SUIT_BOX = '-520 -520 1040 1040';

export const glyph = (card: Card): HTMLElement =>
  html(
    'span',
    glyphAttributes(card),
    svg('svg', { viewBox: SUIT_BOX }, svg('path', { d: suitPath(suitOf(card)) })),
  );

export const withGlyphs = (text: string): (string | HTMLElement)[] =>
  partsOf(text).flatMap(({ text: words, card }): (string | HTMLElement)[] =>
    card === undefined
      ? [words]
      : [html('span', { class: 'named-card' }, glyph(card), html('span', { class: 'unseen' }, words))],
  );

import { type Card, cardOf, RANK_LETTERS, rankOf, SUITS, type Suit, suitOf } from '../engine/card';

export const SUIT_LETTERS = 'CDHS';

export const makeCard = (card: Card): string => RANK_LETTERS[rankOf(card) - 1] + SUIT_LETTERS[suitOf(card)];

const SUIT_SIGNS = ['C♣♧', 'D♦♢', 'H♥♡❤', 'S♠♤'];
const RANK_THEN_SUIT = /^(1[0-3]|[A1-9TJQK])([CDHS♠-♧❤])$/u;
const SYMBOL_THEN_RANK = /^([♠-♧❤])(1[0-3]|[A1-9TJQK])$/u;

export function parseRank(text: string): number | undefined {
  if (/^(?:1[0-3]|[1-9])$/.test(text)) return Number(text);
  const letter = text.toUpperCase();
  return (letter.length === 1 && RANK_LETTERS.indexOf(letter) + 1) || undefined;
}

export function parseSuit(sign: string): Suit | undefined {
  return SUITS.find((suit) => sign.length === 1 && SUIT_SIGNS[suit].includes(sign.toUpperCase()));
}

/** Reads `TD`, `10d`, `1S`, `13H`, `10♦`, `♦10` and Unicode's own playing cards. */
export function parseCard(text: string): Card | undefined {
  const bare = text.replace(/\uFE0E|\uFE0F/g, '').toUpperCase();
  const match = RANK_THEN_SUIT.exec(bare.replace(SYMBOL_THEN_RANK, '$2$1'));
  if (!match) return parseCardGlyph(bare);
  const rank = parseRank(match[1]);
  const suit = parseSuit(match[2]);
  return rank === undefined || suit === undefined ? undefined : cardOf(rank, suit);
}

function parseCardGlyph(text: string): Card | undefined {
  const offset = (text.codePointAt(0) ?? 0) - 0x1f0a0;
  // Unicode seats a knight between the jack and the queen.
  const rank = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0, 12, 13, 0][offset & 15];
  const isGlyph = text.length === 2 && offset >= 0 && offset < 64 && rank > 0;
  return isGlyph ? cardOf(rank, 3 - (offset >> 4)) : undefined;
}

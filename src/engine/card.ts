/** 0 to 51, in the order of a new deck: AC AD AH AS 2C and so on. */
export type Card = number;
/** 0 to 3: clubs, diamonds, hearts, spades. */
export type Suit = number;

export const ACE = 1;
export const JACK = 11;
export const KING = 13;
export const SUITS: readonly Suit[] = [0, 1, 2, 3];
export const DECK: readonly Card[] = Array.from({ length: 52 }, (_, card) => card);

export const RANK_LETTERS = 'A23456789TJQK';

export const cardOf = (rank: number, suit: Suit): Card => (rank - 1) * 4 + suit;
export const rankOf = (card: Card): number => (card >> 2) + 1;
export const suitOf = (card: Card): Suit => card & 3;
export const isRed = (card: Card): boolean => suitOf(card) === 1 || suitOf(card) === 2;

import { type Card, DECK } from '../engine/card';
import { fitsOn } from '../engine/rules';
import { bytesOf } from './arrays';

/**
 * A key says what each card lies on, in three bits. It is the whole position, less the order of the
 * columns and of the cells, which never matters. A move changes one card's code, even for a run.
 */
export const KEY_WORDS = 6;
export const CARDS_PER_WORD = 9;
/** Which of a word's cards each bit belongs to. */
export const PLACE_OF_BIT = bytesOf(Array.from({ length: 32 }, (_, bit) => Math.floor(bit / 3)));

export const ON_HOME = 0;
export const ON_CELL = 1;
export const ON_SPACE = 2;
/** This code and the next: on one of the two cards that it fits. */
export const ON_PARENT = 3;
/** On the card that it lay on when the search began, which it does not fit. */
export const ON_DEALT = 5;

/** No card: what lies under a column, or in an empty cell. */
export const NONE = 52;

const pairs = (isPartner: (card: Card, other: Card) => boolean) =>
  Uint8Array.from(
    DECK.flatMap((card) => [...DECK.filter((other) => isPartner(card, other)), NONE, NONE].slice(0, 2)),
  );

/** At 2 × card: the two cards that it fits on, and the two that fit on it. By suit there is one of each. */
const kinBy = (buildsBySuit: boolean) => ({
  parents: pairs((card, other) => fitsOn({ buildsBySuit }, card, other)),
  children: pairs((card, other) => fitsOn({ buildsBySuit }, other, card)),
});

export const BY_COLOUR = kinBy(false);
export const BY_SUIT = kinBy(true);

const WORD = bytesOf(DECK.map((card) => Math.floor(card / CARDS_PER_WORD)));
const SHIFT = bytesOf(DECK.map((card) => (card % CARDS_PER_WORD) * 3));

export const codeAt = (key: Int32Array, card: Card): number => (key[WORD[card]] >> SHIFT[card]) & 7;

export function setCode(key: Int32Array, card: Card, code: number): void {
  key[WORD[card]] = (key[WORD[card]] & ~(7 << SHIFT[card])) | (code << SHIFT[card]);
}

/** A step is a move without its piles: a card and its new code, in nine bits. */
export const STEP_BITS = 9;
export const stepOf = (card: Card, code: number): number => (card << 3) | code;
export const cardOfStep = (step: number): Card => (step >> 3) & 63;
export const codeOfStep = (step: number): number => step & 7;

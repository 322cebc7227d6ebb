import {
  FluentBundle,
  type FluentFunction,
  FluentNumber,
  FluentResource,
  type FluentVariable,
} from '@fluent/bundle';
import { type Card, rankOf, suitOf } from '../engine/card';
import { FIRST_HOME, isCell, isHome, PILE_IDS, type Pile } from '../engine/pile';

/** The longest stretch of a player's own text that a message quotes. */
const QUOTED = 40;

/** Some words, and the card that they name, if they do. */
export interface Part {
  readonly text: string;
  readonly card?: Card;
}

/** Messages of one language, formatted by id. `say` is its typed front. */
export class Catalogue {
  private readonly bundle: FluentBundle;
  /** Each form of a card's name that has been said, in small letters. */
  private readonly cardsByName = new Map<string, Card>();
  private anyName?: RegExp;

  constructor(locale: string, sources: readonly string[]) {
    const functions: Record<string, FluentFunction> = {
      CARD: ([card], options) => this.cardName(Number(card.valueOf()), options),
      PILE: ([pile], options) => this.format('pile', { ...options, ...pileValues(Number(pile.valueOf())) }),
      RANK: ([card]) => new FluentNumber(rankOf(Number(card.valueOf()))),
      CAP: ([text]) => String(text).replace(/^./u, (letter) => letter.toLocaleUpperCase(locale)),
      QUOTE: ([text]) => this.format('quoted', { text: excerpt(String(text)) }),
    };
    this.bundle = new FluentBundle(locale, { functions, useIsolating: false });
    for (const source of sources) this.bundle.addResource(new FluentResource(source));
  }

  private cardName(card: Card, options: object): string {
    const name = this.format('card', { ...options, ...cardValues(card) });
    if (!this.cardsByName.has(name.toLowerCase())) this.anyName = undefined;
    this.cardsByName.set(name.toLowerCase(), card);
    return name;
  }

  /** Something that has been said, cut at the names of its cards. */
  partsOf(text: string): Part[] {
    if (this.cardsByName.size === 0) return [{ text }];
    // In some languages the ten's name begins with the ace's.
    const names = [...this.cardsByName.keys()].sort((a, b) => b.length - a.length);
    this.anyName ??= new RegExp(`(${names.join('|')})`, 'iu');
    return text
      .split(this.anyName)
      .filter(Boolean)
      .map((part) => ({ text: part, card: this.cardsByName.get(part.toLowerCase()) }));
  }

  /** Throws where the message or one of its arguments is missing. */
  format(id: string, values: unknown = {}): string {
    const pattern = this.bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`There is no message ${id}.`);
    // Fluent selects by text, and has no booleans.
    const entries = Object.entries({ case: 'nom', ...Object(values) }).map(([name, value]) => [
      name,
      typeof value === 'boolean' ? String(value) : value,
    ]);
    return this.bundle.formatPattern(pattern, Object.fromEntries(entries) as Record<string, FluentVariable>);
  }
}

export const cardValues = (card: Card) => ({ rank: rankOf(card), suit: suitOf(card) });

export const pileValues = (pile: Pile) =>
  isHome(pile)
    ? ({ pile: 'foundation', suit: pile - FIRST_HOME } as const)
    : ({ pile: isCell(pile) ? 'cell' : 'column', name: PILE_IDS[pile].toUpperCase() } as const);

const excerpt = (text: string): string =>
  text.slice(0, QUOTED).replace(/\p{Cc}/gu, '?') + (text.length > QUOTED ? '…' : '');

/** A function from a message's id, and the values that it needs, to its text. */
export type Say<Messages> = <Id extends keyof Messages & string>(
  id: Id,
  ...values: unknown extends Messages[Id] ? [] : [Messages[Id]]
) => string;

import { type Messages, SOURCE } from '../../assets/generated/words/en';
import { Catalogue, type Part, type Say } from './catalogue';
import { ENGLISH, LANGUAGES } from './languages';

/** The table's English comes with its code, and the screens bring theirs. A translation comes whole. */
const english = [SOURCE];
let spoken: { readonly language: string; readonly source?: string } = { language: ENGLISH };
/** Made when first wanted, since the command seldom has a use for it. */
let catalogue: Catalogue | undefined;

/** All that is said from now on is in this language. English needs no source. */
export function speak(language: string, source?: string): void {
  spoken = { language, source };
  catalogue = undefined;
}

export function addEnglish(source: string): void {
  english.push(source);
  catalogue = undefined;
}

function format(id: string, values: unknown): string {
  catalogue ??= new Catalogue(locale(), spoken.source ? [spoken.source] : english);
  return catalogue.format(id, values);
}

export const partsOf = (text: string): Part[] => catalogue?.partsOf(text) ?? [{ text }];

export const locale = (): string => LANGUAGES[spoken.language].tag;

export const say: Say<Messages> = (id, ...[values]) => format(id, values);

/** A message that needs no values. */
export type PlainMessage = {
  [Id in keyof Messages]: unknown extends Messages[Id] ? Id : never;
}[keyof Messages];

/** Kept apart, since `Messages[Id]` inside this condition makes TypeScript compare every id with every other. */
type CaseOf<Group extends string, Id, Values> = Id extends `${Group}-${infer Kind}`
  ? { readonly kind: Kind } & Values
  : never;

/** Data for which there is a message named by a group and its `kind`, with the values that it needs. */
type Case<Group extends string> = {
  [Id in keyof Messages]: CaseOf<Group, Id, Messages[Id]>;
}[keyof Messages];

/** Puts a reason into words. It compiles only while every kind of that reason has its message. */
export const sayCase = <Group extends string>(group: Group, data: Case<Group>): string =>
  format(`${group}-${(data as { kind: string }).kind}`, data);

/** Whole sentences, one after another. Parts of a sentence are only ever joined in the catalogue. */
export const sentences = (...all: (string | false | null | undefined)[]): string =>
  all.filter(Boolean).join(say('sentence-gap'));

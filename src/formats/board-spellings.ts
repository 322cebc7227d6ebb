// Ways of writing a board that are put into the usual one before it is read. Some of their words are also moves
// or prose, so each is believed only where the text as a whole is written in it.
import { parseCard } from './card';

const RANK = '(?:10|[1-9ATJQK])';
const CARD = new RegExp(`${RANK}[CDHS]`, 'gi');

const SPELLINGS = [
  {
    // S9 H10
    word: new RegExp(`^[CDHS]${RANK}$`, 'i'),
    usual: (word: string) => word.slice(1) + word[0],
  },
  {
    // 9STH, and 9S-TH
    word: new RegExp(`^${CARD.source}(?:-?${CARD.source})+$`, 'i'),
    usual: (word: string) => word.match(CARD)?.join(' ') ?? word,
  },
];

/** No move looks like a spade, and no sentence has this many. */
const FEWEST_SPADES = 3;
const WORD = /[\w-]+/g;

/** JSON on one line gets a line for each of its lists. */
const unfolded = (line: string): string[] =>
  /^\s*\{/.test(line) ? line.split(/(?<=\[) *(?=\[)|(?<=\],) *|(?<=\])(?= *[\]}])/) : [line];

export function inUsualSpelling(written: readonly string[]): string[] {
  let lines = written.flatMap(unfolded);
  for (const { word, usual } of SPELLINGS) {
    const respelt = lines.map((line) => {
      const afterLabel = line.lastIndexOf(':') + 1;
      const cards = line.slice(afterLabel);
      const fits = cards
        .match(WORD)
        ?.every((each) => word.test(each) || /^-+$/.test(each) || parseCard(each) !== undefined);
      return fits
        ? line.slice(0, afterLabel) + cards.replace(WORD, (each) => (word.test(each) ? usual(each) : each))
        : line;
    });
    if (countSpades(respelt) - countSpades(lines) >= FEWEST_SPADES) lines = respelt;
  }
  return lines;
}

const countSpades = (lines: readonly string[]): number =>
  new Set(lines.join(' ').match(new RegExp(`(?<![\\w-])${RANK}S(?![\\w-])`, 'gi'))).size;

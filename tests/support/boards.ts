import { cardOf, DECK, rankOf, SUITS, suitOf } from '../../src/engine/card';
import { FIRST_CELL, FIRST_HOME, PILE_IDS } from '../../src/engine/pile';
import { rulesOf } from '../../src/engine/rules';
import { parseBoard } from '../../src/formats/board';
import { makeCard, parseCard } from '../../src/formats/card';

export const card = (text) => parseCard(text);
export const cards = (text) => text.split(' ').filter(Boolean).map(card);
export const pile = (id) => PILE_IDS.indexOf(id);
export const names = (list) => list.map(makeCard).join(' ');

/** A few cards on an otherwise bare table, for rules that need no whole deck. */
export function sketch(columns, { cells = '', home = '', cellCount, game } = {}) {
  const piles = PILE_IDS.map(() => []);
  for (const [index, column] of columns.split('|').entries()) piles[index] = cards(column);
  for (const [index, held] of cards(cells).entries()) piles[FIRST_CELL + index] = [held];
  for (const top of cards(home)) {
    piles[FIRST_HOME + suitOf(top)] = DECK.filter((each) => suitOf(each) === suitOf(top) && each <= top);
  }
  return { piles, rules: rulesOf({ game, cells: cellCount }) };
}

/** A whole board. Every card that is not named is home. */
export function boardText(columns, cells = '') {
  const out = cards(`${columns.replaceAll('|', ' ')} ${cells}`);
  const tops = SUITS.map((suit) => {
    const lowest = Math.min(14, ...out.filter((each) => suitOf(each) === suit).map(rankOf));
    return lowest > 1 ? makeCard(cardOf(lowest - 1, suit)) : '-';
  });
  const lines = columns.split('|').map((column) => `: ${column}`);
  return [`Foundations: ${tops.join(' ')}`, `Freecells: ${cells}`, ...lines].join('\n');
}

export const board = (columns, cells) => parseBoard(boardText(columns, cells));
export const boardLink = (text) => `#board=${encodeURIComponent(text)}`;

export const TALLEST = boardText(
  '5C TD 6C 7H 6S 9S KC QH JC TH 9C 8D 7S 6D 5S 4D 3C 2D AC|TC 9H 8S 7D|KS QD JS|KH QS JH TS 9D 8C||4H 5D 4S|QC 4C JD 3D|KD 2C 8H 7C 6H',
  '5H 3S',
);

/** Four whole runs: Finish is offered, with all 52 cards to go. */
export const SORTED = boardText(
  ['CD', 'DC', 'HS', 'SH']
    .map((suits) => [...'KQJT98765432A'].map((rank, index) => rank + suits[index % 2]).join(' '))
    .join('|')
    .concat('||||'),
);

/** On table 1, this fills the cells and leaves no legal move. */
export const DEAD_END_MOVES = ['1a', '2b', '3c', '4d'];

/** A win on table 6729. Finish is offered before its end. */
export const WIN_6729 =
  `2h 8h 4a 4b 4c 4d 4h b7 4b 4h c5 85 8c 8h ah 52 68 68 6a 64 6h 5h 63 43 76 74 7h 64 76 7h
  64 76 7h 57 d5 71 38 3h bh 3h 3d 3b 37 3h ch 8h ah 8h 8h 1c 1a 13 1h 8h 1h 8h 35 d4 1d 13
  1h dh 7h 2d 2h 8h 21 2h bh 6h ah 14 2b 2a 2h 2h dh 2h 5h 5h 5d 5h 5h 4h 3h 4h dh ah 4h ch 4h 8h bh 4h`.split(
    /\s+/,
  );

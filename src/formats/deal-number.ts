import { LAST_DEAL } from '../engine/deal';
import { BadInput } from './bad-input';
import { refuseOwnDeals } from './other-programs';

/** What a numbered table is called in the game's languages. */
export const TABLE_WORDS =
  'table|deal|game|spiel|partie|tisch|donne|partida|mesa|juego|reparto|jogo|расклад|игра|стол|ゲーム|配札|牌局|游戏';
const NUMBER_LABEL = new RegExp(
  `^(?:(?:freecell|${TABLE_WORDS})\\s*)*(?:number|no|nr|n°|n\\.o)?[\\s.:#]*(?:ms)?`,
  'i',
);
const DIGITS = /^(?:\d+|\d{1,3}(?:[,.'’_\s]\d{3})+)$/;

/** Reads a number as people write it: `617`, `#617`, `11,982`, `No. 6729`, and PySolFC's `ms617`. */
export function parseDealNumber(text: string): number {
  const typed = text.trim();
  const digits = typed.normalize('NFKC').replace(NUMBER_LABEL, '').replace(/\s+/g, ' ').replace(/\.$/, '');
  const refuse = (kind: 'no-number' | 'not-a-number' | 'no-such-table') =>
    new BadInput({ kind, text: typed, highest: LAST_DEAL });
  if (typed === '') throw refuse('no-number');
  // Other programs' own deals are told by their whole title, but this one would pass for a table.
  if (digits.startsWith('0')) refuseOwnDeals(digits);
  if (!DIGITS.test(digits)) throw refuse('not-a-number');
  const number = Number(digits.replace(/\D/g, ''));
  if (number < 1 || number > LAST_DEAL) throw refuse('no-such-table');
  return number;
}

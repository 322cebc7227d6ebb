import { LAST_DEAL } from '../engine/deal';
import { BadInput, quoted } from './bad-input';

const NUMBER_LABEL = /^(?:(?:freecell|table|deal|game)\s*)*(?:number|no|nr|n°)?[\s.:#]*/i;
const DIGITS = /^(?:\d+|\d{1,3}(?:[,.'’_\s]\d{3})+)$/;

/** Reads a number as people write it: `617`, `#617`, `11,982`, `No. 6729`. */
export function parseDealNumber(text: string): number {
  const typed = text.trim();
  const digits = typed.normalize('NFKC').replace(NUMBER_LABEL, '').replace(/\s+/g, ' ').replace(/\.$/, '');
  const range = `Tables run from 1 to ${LAST_DEAL.toLocaleString('en')}.`;
  if (typed === '') throw new BadInput(`The table number is missing. ${range}`);
  if (!DIGITS.test(digits)) throw new BadInput(`${quoted(typed)} is not a table number. ${range}`);
  const number = Number(digits.replace(/\D/g, ''));
  if (number < 1 || number > LAST_DEAL) throw new BadInput(`There is no table ${quoted(typed)}. ${range}`);
  return number;
}

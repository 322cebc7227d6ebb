// Reads a plain list of tables won: numbers and ranges, on one line or many.
import { BadInput } from './bad-input';
import { type DealRange, joinRanges, makeRanges, parseRanges, tidied, withoutRanges } from './deal-ranges';
import { HAS_DENIAL, HAS_WON, IS_PLAIN_LABEL } from './list-words';

/** A line has other `words`, stands under a `heading` that has, or has one number that may be a `count`. */
type Reason = 'words' | 'heading' | 'count';

export interface TableList {
  readonly ranges: readonly DealRange[];
  readonly leftOut: readonly { readonly line: number; readonly text: string; readonly reason: Reason }[];
}

interface Line {
  readonly line: number;
  readonly text: string;
  /** What stands before the first digit, and the rest. */
  readonly label: string;
  readonly numbers: string;
}

const GROUPED = /(?<![\d,])\d{1,2}(?:,\d{3})+(?!\d|,\d)/g;
const ungrouped = (text: string): string => text.replace(GROUPED, (number) => number.replaceAll(',', ''));

const isPlain = ({ label }: Line): boolean => IS_PLAIN_LABEL.test(label) && !/(?:^|#)-$/.test(label);
const isListing = (line: Line): boolean => isPlain(line) && line.numbers !== '';
/** A heading speaks for the lines beneath it, until the next. */
const isHeading = (line: Line): boolean =>
  isPlain(line)
    ? HAS_WON.test(line.label)
    : !line.numbers || line.label.includes(':') || HAS_DENIAL.test(line.label);

/** Above a list that has no sections, a heading is only its title. A colon makes it a label for what follows. */
const isTitle = ({ label }: Line): boolean =>
  !HAS_DENIAL.test(label) && (!label.includes(':') || HAS_WON.test(label));

/** `11,981` is one table or two. Throws BadInput unless the rest of the list tells which. */
function marksThousands(lines: readonly Line[]): boolean {
  const all = lines.map(({ numbers }) => numbers).join('\n');
  const others = all.replace(GROUPED, '0');
  const first = lines.find(({ numbers }) => numbers.match(GROUPED));
  if (/\d,0\d\d/.test(all)) return true;
  if (!first || /\d,\d/.test(others)) return false;
  if (/\d[,;\s]+#?\d/.test(others) && !/\d{4}|[-–] ?0/.test(others)) return true;
  const text = new RegExp(`(?:\\d+-)?${GROUPED.source}`).exec(first.numbers)?.[0] ?? '';
  const readings = { one: ungrouped(text), two: text.replaceAll(',', ', ') };
  throw new BadInput({ kind: 'list-comma', line: first.line, text, ...readings });
}

function tablesOn({ line, label, numbers }: Line): DealRange[] | Reason {
  if ((label.includes(':') || HAS_WON.test(label)) && /^\d+$/.test(numbers)) return 'count';
  const [, listed = numbers, excepted] = /^(.*?)\(?except\b:?(.*?)\)?\.?$/i.exec(numbers) ?? [];
  const ranges = parseRanges(listed);
  const exceptions = excepted === undefined ? [] : parseRanges(excepted);
  if (!ranges || !exceptions) return 'words';
  const backward = [...ranges, ...exceptions].find(([first, last]) => last < first);
  if (backward) throw new BadInput({ kind: 'list-backward', line, text: makeRanges([backward]) });
  return withoutRanges(ranges, exceptions);
}

/** The lines that are not blank. Exceptions on a line of their own belong to the line above. */
function linesOf(texts: readonly string[]): Line[] {
  const lines: Line[] = [];
  for (const [index, own] of texts.map(tidied).entries()) {
    const above =
      /^\(?except\b/i.test(own) && !/except/i.test(lines.at(-1)?.text ?? '') ? lines.pop() : undefined;
    const text = above ? `${above.text} ${own}` : own;
    const label = /^\D*/.exec(text)?.[0] ?? '';
    if (/[^ ,;"]/.test(text))
      lines.push({ line: above?.line ?? index + 1, text, label, numbers: text.slice(label.length) });
  }
  return lines;
}

export function parseTableList(texts: readonly string[]): TableList {
  const lines = linesOf(texts);
  const listing = lines.filter(isListing);
  const hasThousands = marksThousands(listing);
  const body = lines.slice(lines.findIndex(isListing), lines.findLastIndex(isListing) + 1);
  const hasSections = body.slice(1).some(isHeading);
  const ranges: DealRange[][] = [];
  const leftOut: TableList['leftOut'][number][] = [];
  let isUnderWins = true;
  for (const line of lines) {
    if (isHeading(line)) isUnderWins = isPlain(line) || (!hasSections && isTitle(line));
    if (isPlain(line) && !line.numbers) continue;
    // One number to a line may have a space between its thousands.
    const spaceless = listing.length > 1 ? line.numbers.replace(/^(\d{1,2}) (\d{3})$/, '$1$2') : line.numbers;
    const read = isPlain(line)
      ? tablesOn({ ...line, numbers: hasThousands ? ungrouped(spaceless) : spaceless })
      : 'words';
    if (typeof read !== 'string' && isUnderWins) ranges.push(read);
    else
      leftOut.push({ line: line.line, text: line.text, reason: typeof read === 'string' ? read : 'heading' });
  }
  return { ranges: joinRanges(ranges.flat()), leftOut };
}

// What is particular to the texts of other FreeCell programs.
import { BadInput } from './bad-input';

/** Deals that have a number there, and no table here. */
const OWN_DEALS = [
  { program: 'PySolFC', number: /(?<!\d)\d{20}(?!\d)/ },
  { program: 'Windows', number: /(?<=^|#|\b(?:game|deal) )-[1-4](?![\w.-])/im },
  { program: 'freecell.net', number: /\b\d{1,2}x\d{1,2} #?\d+(?:-\d+)?/ },
];

/** Throws BadInput where a title names a deal that another program makes in its own way. */
export function refuseOwnDeals(title: string): void {
  for (const { program, number } of OWN_DEALS) {
    const [text] = number.exec(title) ?? [];
    if (text) throw new BadInput({ kind: 'other-deal', program, text });
  }
}

/** KPat's save names its deal, but not which of its games that is of. */
export function refuseSavedGame(text: string): void {
  if (!text.includes('<kpat-game')) return;
  throw new BadInput({ kind: 'kpat-save', deal: /deal-number="(\d{1,10})"/.exec(text)?.[1] ?? '1' });
}

/** Under a title that begins with `F#`, FreeCell Pro writes a move's count as its third character. */
export function withCountsMarked(lines: readonly string[]): readonly string[] {
  const title = lines.findIndex((line) => /^F#\d/.test(line));
  const marked = (line: string) => line.replace(/\b([1-8][1-8])([1-9a-d])\b/gi, '$1v$2');
  return title < 0 ? lines : lines.map((line, index) => (index > title ? marked(line) : line));
}

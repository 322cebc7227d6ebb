import { deal } from '../engine/deal';
import type { Position } from '../engine/position';
import { BadInput, checkSize, orBadInput } from '../formats/bad-input';
import { type CodeKind, looksLikeCode, parseCode } from '../formats/link-code';
import { makeMoves } from '../formats/notation';
import { parsePaste, solutionIn } from '../formats/paste';
import type { Solution } from '../formats/solution';
import { plainLines } from '../formats/tokens';
import { rulesAt, seriesOf } from '../record/table';
import { type AnyRequest, isTableRequest, type TableRequest } from '../tables/request';
import { CODE_FIELDS, parseLink } from './link';

const FRAGMENT =
  /#(?:[\w=-]{1,40}&(?:amp;)?){0,4}(?:puzzle|lesson|deal|game|cells|board|mode|date|moves)=[^\s<>"\]`|—\p{Emoji_Presentation}]*/iu;
/** Moves that spaces or a wrapped line have parted from their link. They fill their lines, as words of a sentence would not. */
const MORE_MOVES =
  /^(?:\s+\+?(?:h[cdhs]|10|[1-9a-gk])(?:10|[1-9a-hk])(?:v\w)?(?:[+&][\w+&]*)?)*(?=[ \t]*(?:$|[\r\n>)]))/i;
const END_OF_SENTENCE = /[.,;:!?)'’”»*_…]{1,9}$/;

/** Throws the solution's fault, if it has one. */
function notationOf(start: Position, solution?: Solution): string[] {
  if (solution?.fault) throw new BadInput(solution.fault);
  return solution ? makeMoves(start, solution.moves) : [];
}

function linkedIn(text: string): AnyRequest | undefined {
  const match = FRAGMENT.exec(text);
  if (!match) return undefined;
  const after = text.slice(match.index + match[0].length);
  const more = /moves=[\w+]*$/i.test(match[0]) ? (MORE_MOVES.exec(after)?.[0] ?? '') : '';
  const linked = parseLink((match[0] + more).replace(END_OF_SENTENCE, '').replaceAll('&amp;', '&'));
  if (!linked || !isTableRequest(linked)) return linked;
  const { table, moves } = linked;
  const start =
    table.by === 'board' ? table.start : table.by === 'number' && deal(table.deal, rulesAt(table));
  if (moves?.length || !start) return linked;
  return { ...linked, moves: notationOf(start, solutionIn(start, plainLines(after))) };
}

function writtenIn(text: string): TableRequest {
  const { start, number, solution } = parsePaste(text);
  return {
    use: 'study',
    table: number
      ? { by: 'number', ...seriesOf(start.rules), deal: number }
      : { by: 'board', kind: 'board', start },
    moves: notationOf(start, solution),
  };
}

const CODE_LINK = /#(?:[\w=-]{1,40}&){0,4}(link|circle)=([\w-]*)/i;

/** The code that pasted text holds, alone or in a link. It may be mistyped. */
export function pastedCode(text: string): { kind: CodeKind; text: string } | undefined {
  checkSize(text.length);
  const [, field, code] = CODE_LINK.exec(text) ?? [];
  if (field) return { kind: field.toLowerCase() === CODE_FIELDS.circle ? 'circle' : 'devices', text: code };
  if (!looksLikeCode(text)) return undefined;
  const isInvitation = typeof orBadInput(() => parseCode('circle', text)) === 'string';
  return { kind: isInvitation ? 'circle' : 'devices', text: text.trim() };
}

/** The code of this kind that was typed or pasted, or what is wrong with it. */
export const codeIn = (kind: CodeKind, text: string): string | BadInput =>
  orBadInput(() => parseCode(kind, pastedCode(text)?.text ?? text));

export const holdsLink = (text: string): boolean => FRAGMENT.test(text);

/** The table that pasted text asks for, be it a link, a board or a number, to be played or watched. */
export function parsePasted(text: string, isReplay: boolean): AnyRequest {
  checkSize(text.length);
  const found = linkedIn(text.normalize('NFKC')) ?? writtenIn(text);
  if (!isTableRequest(found)) return found;
  if (isReplay && !found.moves?.length) throw new BadInput({ kind: 'nothing-to-watch' });
  return { ...found, use: isReplay ? 'replay' : 'study' };
}

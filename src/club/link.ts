import { BadInput, checkSize, quoted } from '../formats/bad-input';
import { parseBoard } from '../formats/board';
import { parseDealNumber } from '../formats/deal-number';
import { splitMoves } from '../formats/notation';
import { parseDate } from './evening';
import type { Order } from './order';
import { KINDS, type Kind } from './table';

const MOST_MOVES = 10_000;

function decode(value: string): string {
  try {
    return decodeURIComponent(value.replaceAll('+', ' '));
  } catch {
    throw new BadInput(`The link is cut short or garbled at ${quoted(value.slice(-12))}.`);
  }
}

function fieldsOf(fragment: string): Map<string, string> {
  const pairs = fragment.replace(/^#/, '').split('&');
  return new Map(pairs.map((pair) => [pair.split('=', 1)[0].toLowerCase(), pair.replace(/^[^=]*=?/, '')]));
}

function parseKind(text: string): Kind {
  const kind = KINDS.find((name) => name === text.trim().toLowerCase());
  if (kind) return kind;
  throw new BadInput(`There is no mode ${quoted(text)}. The modes are ${KINDS.join(', ')}.`);
}

export const isPrivateLink = (fragment: string): boolean => fieldsOf(fragment).has('private');

/** The table that a URL fragment asks for, if it asks for one. */
export function parseLink(fragment: string): Order | undefined {
  checkSize(fragment.length);
  const fields = fieldsOf(fragment);
  const read = <T>(name: string, parse: (text: string) => T): T | undefined => {
    const value = fields.get(name);
    return value === undefined ? undefined : parse(decode(value));
  };
  const kind = read('mode', parseKind);
  const board = read('board', (text) => parseBoard(text, kind === 'hard' ? 3 : undefined));
  const deal = read('deal', parseDealNumber);
  const moves = read('moves', splitMoves);
  if (moves && moves.length > MOST_MOVES)
    throw new BadInput('The link has over 10,000 moves, far more than any game.');
  const date = read('date', parseDate);
  const rest = { moves, isReplay: fields.has('replay'), byLink: true };
  // A board from a link is practice, whatever its mode says.
  if (board) return { board, ...rest };
  if (deal) return { kind: kind === 'evening' ? 'classic' : kind, deal, ...rest };
  if (kind === 'evening' || date) return { kind: 'evening', date, ...rest };
  if (moves) throw new BadInput('The link has moves, but no deal or board to play them on.');
  return kind && { kind, byLink: true };
}

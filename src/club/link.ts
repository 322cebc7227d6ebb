import { BadInput, checkSize, quoted } from '../engine/bad-input';
import { parseBoard } from '../engine/board';
import { parseDealNumber } from '../engine/deal';
import { splitMoves } from '../engine/notation';
import type { Order } from './order';
import { NUMBERED_KINDS, type NumberedKind } from './table';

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

function parseKind(text: string): NumberedKind {
  const kind = NUMBERED_KINDS.find((name) => name === text.trim().toLowerCase());
  if (kind) return kind;
  throw new BadInput(`There is no mode ${quoted(text)}. The modes are ${NUMBERED_KINDS.join(', ')}.`);
}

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
  if (board || deal) return { kind, board, deal, moves, byLink: true };
  if (moves) throw new BadInput('The link has moves, but no deal or board to play them on.');
  return kind && { kind, byLink: true };
}

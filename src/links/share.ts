import { movesMade, positionAt } from '../engine/history';
import type { Position } from '../engine/position';
import { hasOwnCells } from '../engine/rules';
import { makeBoard } from '../formats/board';
import { makeMoves } from '../formats/notation';
import { makeRules } from '../formats/rules';
import type { Venue } from '../record/attempt';
import { type Game, startOf } from '../record/game';
import { isNumbered } from '../record/table';
import { makeUndone } from './undone-lines';

const MOVES_PER_LINE = 10;

const boardField = (position: Position): string => `board=${encodeURIComponent(makeBoard(position))}`;
const notationOf = ({ history }: Game): string[] => makeMoves(history.start, movesMade(history));

function tableField(venue: Venue): string {
  const { table } = venue;
  if (table.kind === 'evening') return `mode=evening&date=${table.date}`;
  if (!isNumbered(table)) return boardField(startOf(venue));
  if (table.kind === 'variant') {
    const named = [
      table.game !== 'freecell' && `game=${table.game}`,
      !hasOwnCells(table) && `cells=${table.cells}`,
    ];
    return [`deal=${table.deal}`, ...named.filter(Boolean)].join('&');
  }
  return table.kind === 'classic' ? `deal=${table.deal}` : `deal=${table.deal}&mode=${table.kind}`;
}

export const tableLink = (venue: Venue): string => `#${tableField(venue)}`;
export const positionLink = (game: Game): string => `#${boardField(positionAt(game.history))}`;
const movesLink = (game: Game): string => `${tableLink(game)}&moves=${notationOf(game).join('+')}`;

export function replayLink(game: Game): string {
  const undone = makeUndone(game.turns, notationOf(game));
  return `${movesLink(game)}${undone && `&undone=${undone}`}&replay`;
}

export const reviewLink = (game: Game): string => `${movesLink(game)}&review`;

export const boardText = (game: Game): string => makeBoard(positionAt(game.history));

/** The table and its moves, which Paste reads back. */
export function movesText(game: Game): string {
  const { table, history } = game;
  const words = notationOf(game);
  const lines = [
    ...(table.kind === 'variant' ? makeRules(history.start.rules) : []),
    isNumbered(table) ? `#${table.deal}${table.kind === 'hard' ? ' hard' : ''}` : makeBoard(history.start),
  ];
  while (words.length > 0) lines.push(words.splice(0, MOVES_PER_LINE).join(' '));
  return lines.join('\n');
}

export const puzzleLink = (number: number): string => `#puzzle=${number}`;
export const dayLink = (date: string): string => `#mode=puzzle&date=${date}`;

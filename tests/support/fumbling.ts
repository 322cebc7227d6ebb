import { deal } from '../../src/engine/deal';
import { historyOf, positionAt } from '../../src/engine/history';
import { legalMoves } from '../../src/engine/move';
import { positionKey } from '../../src/engine/position';
import { replay } from '../../src/formats/notation';
import { pathTo } from '../../src/record/turn-tree';
import { WIN_6729 } from './boards';

/** One act, chosen by a number. Half the moves follow a win of table 6729, so that copies share turns and reach results. */
export function act(table, pick) {
  const kind = pick % 16;
  const rest = pick >> 4;
  const moves = legalMoves(table.position());
  if (kind < 5 && moves.length > 0)
    table.dispatch({ type: 'drop', ...moves[rest % Math.min(moves.length, 3)] });
  else if (kind < 9) table.play(winningMoves(table.position(), kind === 8 ? 100 : 1));
  else if (kind < 11) table.do('undo');
  else if (kind === 11) table.do('redo');
  else if (kind === 12) table.do(rest % 3 ? 'hint' : 'restart');
  else table.wait(rest % 3000);
}

const WINNING = historyOf(deal(6729), replay(deal(6729), WIN_6729).turns);
const KEYS = WIN_6729.map((_, cursor) => positionKey(positionAt(WINNING, cursor)));

export function winningMoves(position, count) {
  const done = KEYS.indexOf(positionKey(position));
  return done < 0 ? [] : WIN_6729.slice(done, done + count);
}

/** Every turn of an attempt, by its path from the deal. */
export const pathsOf = ({ turns }) => turns.map((_, index) => pathTo(turns, index + 1));

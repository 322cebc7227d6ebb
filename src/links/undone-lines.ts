// The lines that were taken back, as a link carries them: `12:2h+8h,14:3a`.
import { BadInput } from '../formats/bad-input';
import { splitMoves } from '../formats/notation';
import { addMoves, graft, linesOf, THE_DEAL, type Turn, type TurnTree, turnOf } from '../record/turn-tree';
import type { UndoneLine } from '../tables/request';

/** What one link can hold: moves in all, and undone lines. */
export const MOST_MOVES = 10_000;
const MOST_LINES = 500;

/** Every line of the tree beside the one of `moves`, as far as a link holds them. Empty if there is none. */
export function makeUndone(turns: TurnTree, moves: readonly string[]): string {
  const main: Turn[] = [];
  addMoves(main, THE_DEAL, moves);
  const singles: Turn[] = [];
  const lastMoves = [THE_DEAL];
  for (const turn of turns) lastMoves.push(addMoves(singles, lastMoves[turn.parent], turn.moves.split('+')));
  const { tree } = graft(main, singles);

  const numbers = new Map([[THE_DEAL, 0]]);
  const written: string[] = [];
  for (const line of linesOf(tree, main.length).slice(0, MOST_LINES + 1)) {
    for (const id of line) numbers.set(id, numbers.size);
    if (numbers.size - 1 > MOST_MOVES) break;
    const words = line.map((id) => turnOf(tree, id).moves);
    written.push(line.length > 0 ? `${numbers.get(turnOf(tree, line[0]).parent)}:${words.join('+')}` : '');
  }
  return written.slice(1).join(',');
}

/** `mainMoves` is the number of the link's own moves. */
export function parseUndone(text: string, mainMoves: number): UndoneLine[] {
  let written = mainMoves;
  return text.split(',').map((line, index) => {
    const [, from, rest] = /^(\d+):(.+)$/.exec(line) ?? [];
    if (!rest || Number(from) > written || index >= MOST_LINES)
      throw new BadInput({ kind: 'garbled-link', text: line.slice(0, 12) });
    const moves = splitMoves(rest);
    written += moves.length;
    if (written > MOST_MOVES) throw new BadInput({ kind: 'too-many-moves', most: MOST_MOVES });
    return { from: Number(from), moves };
  });
}

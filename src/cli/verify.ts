import { cardsLeft } from '../engine/position';
import { counted } from '../engine/refusal';
import { BadInput } from '../formats/bad-input';
import { readSolution } from '../formats/solution';
import { cellsOption, type Options } from './arguments';
import { readTable, readText } from './input';
import { print } from './output';

export async function verify(table: string, movesFile: string, options: Options): Promise<boolean> {
  if (table === '-' && movesFile === '-')
    throw new BadInput('The board and the moves cannot both come from standard input.');
  const { position } = await readTable(table, cellsOption(options));
  const { isWin, moves, after, fault, reading } = readSolution(position, await readText(movesFile));
  const unfinished = `The moves are legal, but leave ${counted(cardsLeft(after), 'card')} on the table.`;
  const result = isWin
    ? `The solution wins in ${counted(moves.length, 'move')}.`
    : (fault?.message ?? unfinished);
  await print(`${result}\nRead ${reading}.\n`);
  return isWin;
}

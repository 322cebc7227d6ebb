import { cardsLeft } from '../engine/position';
import { BadInput } from '../formats/bad-input';
import { readSolution } from '../formats/solution';
import { tell } from '../words/command-line';
import { explainFault } from '../words/faults';
import { type Options, rulesOption } from './arguments';
import { readTable, readText } from './input';
import { Misuse } from './misuse';
import { print } from './output';

export async function verify(table: string, movesFile: string, options: Options): Promise<boolean> {
  if (table === '-' && movesFile === '-') throw new Misuse(tell('usage-one-input'));
  const { position } = await readTable(table, rulesOption(options));
  const { isWin, moves, after, fault, reading } = readSolution(position, await readText(movesFile));
  if (fault?.kind === 'not-a-move') throw new BadInput(fault);
  const failure = fault ? explainFault(fault) : tell('verify-unfinished', { cards: cardsLeft(after) });
  const result = isWin ? tell('verify-wins', { moves: moves.length }) : failure;
  await print(`${result}\n${tell('verify-reading', { reading })}\n`);
  return isWin;
}

import { deal } from '../engine/deal';
import { cardsLeft } from '../engine/position';
import { BadInput } from '../formats/bad-input';
import { chosenRules, statedRules } from '../formats/rules';
import { readSolution } from '../formats/solution';
import { plainLines } from '../formats/tokens';
import { tell } from '../words/command-line';
import { explainFault } from '../words/faults';
import { type Options, rulesOption } from './arguments';
import { readTable, readText } from './input';
import { Misuse } from './misuse';
import { print } from './output';

export async function verify(table: string, movesFile: string, options: Options): Promise<boolean> {
  if (table === '-' && movesFile === '-') throw new Misuse(tell('usage-one-input'));
  const choice = rulesOption(options);
  const { position, number } = await readTable(table, choice);
  const text = await readText(movesFile);
  // A number says nothing of the rules, so where no option does, the solution's title may.
  const isUnstated = number !== undefined && choice.game === undefined && choice.cells === undefined;
  const start = isUnstated ? deal(number, chosenRules(statedRules(plainLines(text)))) : position;
  const { isWin, moves, after, fault, reading } = readSolution(start, text);
  if (fault?.kind === 'not-a-move') throw new BadInput(fault);
  const failure = fault ? explainFault(fault) : tell('verify-unfinished', { cards: cardsLeft(after) });
  const result = isWin ? tell('verify-wins', { moves: moves.length }) : failure;
  await print(`${result}\n${tell('verify-reading', { reading })}\n`);
  return isWin;
}

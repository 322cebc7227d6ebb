import { availableParallelism } from 'node:os';
import { parseDealNumber } from '../formats/deal-number';
import { chosenRules } from '../formats/rules';
import { tell } from '../words/command-line';
import { type Options, rulesOption, wholeNumber } from './arguments';
import { readTable } from './input';
import { Misuse } from './misuse';
import { print } from './output';
import { solveRange } from './range';
import { largestSolver, lineOf, type Style } from './report';

const RANGE = /^([\d,]+) ?(?:-|–|\.\.) ?([\d,]+)$/;

export async function solve(operand: string, options: Options): Promise<boolean> {
  const style: Style = {
    mode: options.shorter ? 'shorter' : options.short ? 'short' : 'fast',
    isJson: options.json ?? false,
  };
  const choice = rulesOption(options);
  const jobs =
    options.jobs === undefined ? availableParallelism() : wholeNumber('jobs', options.jobs, 1, 256);
  const [first, last] = RANGE.exec(operand)?.slice(1).map(parseDealNumber) ?? [];
  if (first > last) throw new Misuse(tell('usage-backwards', { text: operand }));
  if (first) return solveRange({ ...style, first, last, rules: chosenRules(choice) }, jobs);

  const { position, number } = await readTable(operand, choice);
  const verdict = largestSolver().solve(position, style.mode);
  await print(lineOf(position, verdict, style.isJson, number));
  return verdict.kind === 'winnable';
}

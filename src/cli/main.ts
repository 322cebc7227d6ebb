#!/usr/bin/env node
import { version } from '../../package.json';
import { deal } from '../engine/deal';
import { BadInput } from '../formats/bad-input';
import { makeBareBoard, makeBoard } from '../formats/board';
import { parseDealNumber } from '../formats/deal-number';
import { chosenRules } from '../formats/rules';
import { tell } from '../words/command-line';
import { explainFault } from '../words/faults';
import { readArguments, rulesOption } from './arguments';
import { Misuse } from './misuse';
import { print } from './output';
import { solve } from './solve';
import { verify } from './verify';

/** Whether the answer is yes. */
async function run(argv: string[]): Promise<boolean> {
  const { command, operands, options } = readArguments(argv);
  if (command === 'solve') return solve(operands[0], options);
  if (command === 'verify') return verify(operands[0], operands[1], options);
  if (command === 'help') await print(`${tell('help')}\n`);
  else if (command === 'version') await print(`${version}\n`);
  else if (command === 'deal') {
    const position = deal(parseDealNumber(operands[0]), chosenRules(rulesOption(options)));
    await print(`${(options.bare ? makeBareBoard : makeBoard)(position)}\n`);
  } else await (await import('./serve')).serve(options);
  return true;
}

const complain = (message: string) => process.stderr.write(`freecell: ${message}\n`);

process.stdout.on('error', ({ code = '', message }: NodeJS.ErrnoException) => {
  // The reader has all that it wants, as with `| head`.
  if (code === 'EPIPE') process.exit();
  complain(tell('output-failed', { code, reason: message }));
  process.exit(2);
});

run(process.argv.slice(2)).then(
  (isYes) => {
    process.exitCode = isYes ? 0 : 1;
  },
  (error: unknown) => {
    if (!(error instanceof BadInput || error instanceof Misuse)) throw error;
    complain(error instanceof BadInput ? explainFault(error.fault) : error.message);
    process.exitCode = 2;
  },
);

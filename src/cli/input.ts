import { createReadStream, existsSync } from 'node:fs';
import { deal } from '../engine/deal';
import type { Position } from '../engine/position';
import type { RulesChoice } from '../engine/rules';
import { BadInput, checkSize, orBadInput } from '../formats/bad-input';
import { parseBoard } from '../formats/board';
import { parseDealNumber } from '../formats/deal-number';
import { chosenRules } from '../formats/rules';
import { tell } from '../words/command-line';
import { explainFault } from '../words/faults';
import { Misuse } from './misuse';

/** Reads a file, or standard input for `-`, and stops as soon as it is too large. */
export async function readText(name: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of name === '-' ? process.stdin : createReadStream(name)) {
      size += chunk.length;
      checkSize(size);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof BadInput) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Misuse(tell('file-unreadable', { name, code, reason: message }));
  }
  // Under Node the decoder brings large tables, which would slow the start of every other command.
  const { decodeText } = await import('../formats/text');
  return decodeText(Buffer.concat(chunks));
}

/** A deal number or a board file. Plain digits are always a number, so a file named so needs `./`. */
export async function readTable(
  operand: string,
  choice: RulesChoice,
): Promise<{ position: Position; number?: number }> {
  const isNumber = /^\d+$/.test(operand) || (/^(#|no\.? )?[\d, ]+$/i.test(operand) && !existsSync(operand));
  if (isNumber) {
    const number = parseDealNumber(operand);
    return { position: deal(number, chosenRules(choice)), number };
  }
  const text = await readText(operand);
  const position = orBadInput(() => parseBoard(text, choice));
  if (position instanceof BadInput)
    throw new Misuse(
      tell('file-faulty', {
        name: operand === '-' ? tell('the-board') : operand,
        fault: explainFault(position.fault),
      }),
    );
  return { position };
}

import { createReadStream, existsSync } from 'node:fs';
import { deal } from '../engine/deal';
import type { CellCount, Position } from '../engine/position';
import { attempt, BadInput, checkSize } from '../formats/bad-input';
import { parseBoard } from '../formats/board';
import { parseDealNumber } from '../formats/deal-number';

const FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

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
    throw new BadInput(`Cannot read ${name}: ${FAULTS[code] ?? message}.`);
  }
  return decode(Buffer.concat(chunks));
}

/** UTF-16 shows by its mark or by its zero bytes. What is not UTF-8 either is taken as Windows text. */
function decode(bytes: Buffer): string {
  const zero = bytes.subarray(0, 64).indexOf(0);
  const mark = bytes.subarray(0, 2).toString('hex');
  if (mark === 'feff' || (mark !== 'fffe' && zero % 2 === 0))
    return new TextDecoder('utf-16be').decode(bytes);
  if (mark === 'fffe' || zero > 0) return new TextDecoder('utf-16le').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** A deal number or a board file. Plain digits are always a number, so a file named so needs `./`. */
export async function readTable(
  operand: string,
  cells?: CellCount,
): Promise<{ position: Position; number?: number }> {
  const isNumber = /^\d+$/.test(operand) || (/^(#|no\.? )?[\d, ]+$/i.test(operand) && !existsSync(operand));
  if (isNumber) {
    const number = parseDealNumber(operand);
    return { position: deal(number, cells), number };
  }
  const text = await readText(operand);
  const position = attempt(() => parseBoard(text, cells));
  if (position instanceof BadInput)
    throw new BadInput(`${operand === '-' ? 'The board' : operand}: ${position.message}`);
  return { position };
}

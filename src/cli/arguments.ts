import { parseArgs } from 'node:util';
import type { CellCount } from '../engine/position';
import { BadInput, quoted } from '../formats/bad-input';

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  'no-open': { type: 'boolean' },
  cells: { type: 'string' },
  short: { type: 'boolean' },
  jobs: { type: 'string' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

const COMMANDS = new Map([
  ['serve', { operands: [], flags: ['port', 'host', 'no-open'] }],
  ['deal', { operands: ['a deal number'], flags: ['cells'] }],
  ['solve', { operands: ['a deal number, a range, a file or -'], flags: ['cells', 'short', 'jobs', 'json'] }],
  ['verify', { operands: ['a deal number or a board file', 'a file of moves, or -'], flags: ['cells'] }],
]);

const misuse = (what: string) => new BadInput(`${what} Run “freecell --help” for the commands.`);

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw misuse(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

export type Options = ReturnType<typeof parse>['values'];

export function readArguments(args: string[]): { command: string; operands: string[]; options: Options } {
  const { values: options, positionals } = parse(args);
  const [command = 'serve', ...operands] = positionals;
  if (options.help || command === 'help') return { command: 'help', operands, options };
  const form = COMMANDS.get(command);
  if (!form) throw misuse(`${quoted(command)} is not a command.`);
  const stray = Object.keys(options).find((flag) => !form.flags.includes(flag));
  const [extra, lacking] = [operands.at(form.operands.length), form.operands.at(operands.length)];
  if (stray) throw misuse(`${command} does not take --${stray}.`);
  if (extra !== undefined) throw misuse(`${quoted(extra)} is one argument too many.`);
  if (lacking) throw misuse(`${command} needs ${lacking}.`);
  return { command, operands, options };
}

export function wholeNumber(flag: string, text: string, low: number, high: number): number {
  const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (number >= low && number <= high) return number;
  throw new BadInput(`--${flag} takes a whole number from ${low} to ${high}, not ${quoted(text)}.`);
}

export const cellsOption = ({ cells }: Options): CellCount | undefined =>
  cells === undefined ? undefined : (wholeNumber('cells', cells, 3, 4) as CellCount);

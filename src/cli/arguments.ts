import { parseArgs } from 'node:util';
import { BadInput, quoted } from '../engine/bad-input';

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  'no-open': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

const SEE_HELP = 'Run “freecell --help” for the commands.';

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new BadInput(`${(error as Error).message.split(/\.\s/)[0]}. ${SEE_HELP}`);
  }
}

export type Options = ReturnType<typeof parse>['values'];

export function readArguments(args: string[]): { options: Options } {
  const { values, positionals } = parse(args);
  const [command = 'serve', extra] = positionals;
  if (command !== 'serve') throw new BadInput(`${quoted(command)} is not a command. ${SEE_HELP}`);
  if (extra !== undefined) throw new BadInput(`${quoted(extra)} is one argument too many. ${SEE_HELP}`);
  return { options: values };
}

export function wholeNumber(flag: string, text: string, low: number, high: number): number {
  const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (number >= low && number <= high) return number;
  throw new BadInput(`--${flag} takes a whole number from ${low} to ${high}, not ${quoted(text)}.`);
}

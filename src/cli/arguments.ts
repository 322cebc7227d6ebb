import { parseArgs } from 'node:util';
import { MOST_CELLS, type RulesChoice } from '../engine/rules';
import { parseGame } from '../formats/rules';
import { tell } from '../words/command-line';
import { Misuse } from './misuse';

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  'no-open': { type: 'boolean' },
  data: { type: 'string' },
  store: { type: 'string' },
  'no-relay': { type: 'boolean' },
  'allow-host': { type: 'string', multiple: true },
  'trust-proxy': { type: 'string', multiple: true },
  'max-file-mb': { type: 'string' },
  'max-box-mb': { type: 'string' },
  'max-box-files': { type: 'string' },
  'max-store-mb': { type: 'string' },
  'max-requests': { type: 'string' },
  'max-new-boxes': { type: 'string' },
  cells: { type: 'string' },
  game: { type: 'string' },
  bare: { type: 'boolean' },
  short: { type: 'boolean' },
  shorter: { type: 'boolean' },
  jobs: { type: 'string' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export const LIMIT_FLAGS = [
  'max-file-mb',
  'max-box-mb',
  'max-box-files',
  'max-store-mb',
  'max-requests',
  'max-new-boxes',
] as const;
export const RELAY_FLAGS = ['data', 'store', 'allow-host', 'trust-proxy', ...LIMIT_FLAGS] as const;

type Operand = 'deal' | 'deals' | 'table' | 'moves';

const COMMANDS = new Map<string, { operands: Operand[]; flags: string[] }>([
  ['serve', { operands: [], flags: ['port', 'host', 'no-open', 'no-relay', ...RELAY_FLAGS] }],
  ['deal', { operands: ['deal'], flags: ['game', 'cells', 'bare'] }],
  ['solve', { operands: ['deals'], flags: ['game', 'cells', 'short', 'shorter', 'jobs', 'json'] }],
  ['verify', { operands: ['table', 'moves'], flags: ['game', 'cells'] }],
]);

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new Misuse(tell('usage-unparsed', { reason: (error as Error).message.split(/\.\s/)[0] }));
  }
}

export type Options = ReturnType<typeof parse>['values'];

export function readArguments(args: string[]): { command: string; operands: string[]; options: Options } {
  const { values: options, positionals } = parse(args);
  const [command = 'serve', ...operands] = positionals;
  if (options.help || command === 'help') return { command: 'help', operands, options };
  if (options.version) return { command: 'version', operands, options };
  const form = COMMANDS.get(command);
  if (!form) throw new Misuse(tell('usage-no-such-command', { text: command }));
  const stray = Object.keys(options).find((flag) => !form.flags.includes(flag));
  const extra = operands.at(form.operands.length);
  const lacking = form.operands.at(operands.length);
  if (stray) throw new Misuse(tell('usage-stray-flag', { command, flag: stray }));
  if (extra !== undefined) throw new Misuse(tell('usage-extra', { text: extra }));
  if (lacking) throw new Misuse(tell('usage-lacking', { command, operand: lacking }));
  return { command, operands, options };
}

export function wholeNumber(flag: string, text: string, low: number, high: number): number {
  const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (number >= low && number <= high) return number;
  throw new Misuse(tell('usage-out-of-range', { flag, low: String(low), high: String(high), text }));
}

export const rulesOption = ({ game, cells }: Options): RulesChoice => ({
  game: game === undefined ? undefined : parseGame(game),
  cells: cells === undefined ? undefined : wholeNumber('cells', cells, 0, MOST_CELLS),
});

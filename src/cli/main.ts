#!/usr/bin/env node
import { BadInput } from '../engine/bad-input';
import { readArguments } from './arguments';
import { HELP } from './help';
import { serve } from './serve';

async function run(argv: string[]): Promise<void> {
  const { options } = readArguments(argv);
  if (options.help) return void process.stdout.write(HELP);
  await serve(options);
}

run(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof BadInput)) throw error;
  process.stderr.write(`freecell: ${error.message}\n`);
  process.exitCode = 2;
});

// Whole commands, start-up and output included.
import { spawnSync } from 'node:child_process';
import { findOnPath, installWithApt } from '../chromium.mjs';

/** The CPU seconds of a command, on all its threads, and what it printed. */
export function timed(command, input) {
  const script = 'TIMEFORMAT="%U %S"; time "$@"';
  const { stdout, stderr } = spawnSync('bash', ['-c', script, '-', ...command], {
    input,
    encoding: 'utf8',
    maxBuffer: 1e9,
  });
  const [user, system] = stderr.trim().split('\n').at(-1).replaceAll(',', '.').split(' ').map(Number);
  return { seconds: user + system, stdout };
}

export function ours(range, ...flags) {
  const { seconds, stdout } = timed([
    process.execPath,
    'lib/freecell.js',
    'solve',
    range,
    '--jobs',
    '1',
    '--json',
    ...flags,
  ]);
  return {
    seconds,
    answers: stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
}

export const race = (us, them) =>
  `${us.toFixed(2)} s against ${them.toFixed(2)} s, ratio ${(us / them).toFixed(2)}`;

export function needRival() {
  if (!findOnPath('fc-solve') && !installWithApt('freecell-solver-bin'))
    throw new Error('This part needs Freecell Solver on PATH. Debian calls it freecell-solver-bin.');
}

// Whole commands, start-up and output included, side by side with Freecell Solver.
import { spawnSync } from 'node:child_process';
import { deal } from '../../src/engine/deal';
import { makeBoard } from '../../src/formats/board';
import { movesOn } from '../../src/formats/move-words';
import { findOnPath, installWithApt } from '../chromium.mjs';
import { mean, median } from './figures';

const RIVAL = 'freecell-solver-range-parallel-solve';
const ROUNDS = 3;

/** The CPU seconds of a command, on all its threads, and what it printed. */
function timed(command, input) {
  const script = 'TIMEFORMAT="%U %S"; time "$@"';
  const { stdout, stderr } = spawnSync('bash', ['-c', script, '-', ...command], {
    input,
    encoding: 'utf8',
    maxBuffer: 1e9,
  });
  const [user, system] = stderr.trim().split('\n').at(-1).replaceAll(',', '.').split(' ').map(Number);
  return { seconds: user + system, stdout };
}

function ours(range, ...flags) {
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

const race = (us, them) => `${us.toFixed(2)} s against ${them.toFixed(2)} s, ratio ${(us / them).toFixed(2)}`;

export function measure(report) {
  if (!findOnPath(RIVAL) && !installWithApt('freecell-solver-bin')) {
    throw new Error('This part needs Freecell Solver on PATH. Debian calls it freecell-solver-bin.');
  }
  for (const [first, last, lost] of [
    [1, 32_000, '11982'],
    [2_000_001, 2_010_000, ''],
  ]) {
    const rounds = Array.from({ length: ROUNDS }, () => ({
      us: ours(`${first}-${last}`),
      them: timed([RIVAL, first, last, last, '-l', 'lg'].map(String)),
    }));
    const [us, them] = ['us', 'them'].map((side) => median(rounds.map((round) => round[side].seconds)));
    const notWon = rounds[0].us.answers.filter(({ verdict }) => verdict !== 'winnable');
    const isRight =
      rounds[0].us.answers.length === last - first + 1 &&
      notWon.every(({ verdict }) => verdict === 'lost') &&
      notWon.map((each) => each.deal).join() === lost;
    report(`fast, deals ${first}-${last}, median of ${ROUNDS}`, race(us, them), us < them);
    report('  not won', notWon.map((each) => `${each.deal} ${each.verdict}`).join(', ') || 'none', isRight);
  }

  const short = ours('1-100', '--short');
  const rival = short.answers.map((each) =>
    timed(['fc-solve', '-l', 've', '-m', '-snx', '-'], `${makeBoard(deal(each.deal))}\n`),
  );
  const length = mean(short.answers.map(({ moves }) => moves.length));
  const rivalLength = mean(rival.map(({ stdout }) => stdout.split('\n').flatMap(movesOn).length));
  const rivalSeconds = mean(rival.map(({ seconds }) => seconds)) * rival.length;
  report(
    'short, mean moves on 1-100 (at most 78.5)',
    `${length.toFixed(2)} against ${rivalLength.toFixed(2)}`,
    length <= 78.5 && short.answers.filter(({ verdict }) => verdict === 'winnable').length === 100,
  );
  report('short, time', race(short.seconds, rivalSeconds), short.seconds < rivalSeconds);
}

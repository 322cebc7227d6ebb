// Classic FreeCell, side by side with Freecell Solver.
import { deal } from '../../src/engine/deal';
import { makeBoard } from '../../src/formats/board';
import { movesOn } from '../../src/formats/move-words';
import { needRival, ours, race, timed } from './commands';
import { mean, median } from './figures';

const RIVAL = 'freecell-solver-range-parallel-solve';
const ROUNDS = 3;

export function measure(report) {
  needRival();
  for (const [first, last, lost] of [
    [1, 32_000, '11982'],
    [2_000_001, 2_010_000, ''],
    // Long enough that Node's start and its compiling hardly count.
    [3_000_001, 3_100_000, ''],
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
    report(`fast, deals ${first}-${last}, median of ${ROUNDS} (0.5)`, race(us, them), us <= 0.5 * them);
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

export function measureShorter(report) {
  const shorter = ours('1-100', '--shorter');
  const least = mean(shorter.answers.map(({ moves }) => moves.length));
  report(
    'shorter, mean moves on 1-100 (under 77.41)',
    `${least.toFixed(2)} in ${shorter.seconds.toFixed(0)} s`,
    least < 77.41,
  );
}

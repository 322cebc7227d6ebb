// Each game of the family beside Freecell Solver's best setting, and its share of wins beside the published one.
import { deal } from '../../src/engine/deal';
import { rulesOf } from '../../src/engine/rules';
import { makeBareBoard } from '../../src/formats/board';
import { Solver } from '../../src/solver/solver';
import { needRival, ours, race, timed } from './commands';

const RACED = 200;
const COUNTED = 10_000;

/** Our rules, Freecell Solver's flags, and the share of random deals that Blake and Gent find winnable. */
const FAMILY = [
  [{ game: 'bakers' }, '--game bakers_game', 0.75053],
  [{ game: 'eight-off' }, '--game eight_off -l lg', 0.99881],
  [{ game: 'seahaven' }, '--game seahaven -l lg', 0.89332],
  [{ game: 'forecell' }, '--game forecell -l lg', 0.85617],
  [{ cells: 2 }, '--freecells-num 2 -l lg', 0.79544],
  [{ cells: 1 }, '--freecells-num 1 -l lg', 0.19348],
];

const flagsOf = (choice) => Object.entries(choice).flatMap(([flag, value]) => [`--${flag}`, String(value)]);

export function measureTimes(report) {
  needRival();
  for (const [choice, setting] of FAMILY) {
    const { seconds } = ours(`1-${RACED}`, ...flagsOf(choice));
    let theirs = 0;
    for (let number = 1; number <= RACED; number++) {
      const board = `${makeBareBoard(deal(number, rulesOf(choice)))}\n`;
      theirs += timed(
        ['fc-solve', ...setting.split(' '), '-mi', '2000000', '-m', '-snx', '-'],
        board,
      ).seconds;
    }
    report(
      `${flagsOf(choice).join(' ')}, deals 1-${RACED} (0.5)`,
      race(seconds, theirs),
      seconds < theirs / 2,
    );
  }
}

/** How many of these wins a search that takes nothing back proves that it cannot match. */
function needingTakeBacks(wins, rules) {
  const solver = new Solver(2_000_000);
  return wins.filter(
    ({ deal: number, moves }) =>
      moves.some((move) => move.startsWith('h')) && solver.needsTakeBack(deal(number, rules)),
  );
}

export function measureShares(report) {
  for (const [choice, , published] of FAMILY) {
    const { answers } = ours(`1-${COUNTED}`, ...flagsOf(choice));
    const [wins, { length: unknown }] = ['winnable', 'unknown'].map((kind) =>
      answers.filter(({ verdict }) => verdict === kind),
    );
    // Blake and Gent take no card back.
    const extra = needingTakeBacks(wins, rulesOf(choice));
    const won = wins.length - extra.length;
    const deviations = (won - COUNTED * published) / Math.sqrt(COUNTED * published * (1 - published));
    const percent = (share) => `${(100 * share).toFixed(2)}%`;
    report(
      `${flagsOf(choice).join(' ')}, won of ${COUNTED}`,
      `${percent(wins.length / COUNTED)}, ${extra.length} only by a take-back (first: ${extra.at(0)?.deal ?? 'none'})`,
    );
    report(
      '  without those (within 3 standard deviations)',
      `${percent(won / COUNTED)} against ${percent(published)}, ${deviations.toFixed(1)} deviations`,
      Math.abs(deviations) < 3,
    );
    report('  unknown (under 1 in 1,000)', unknown, unknown < COUNTED / 1000);
  }
}

// Each game of the family beside Freecell Solver's best setting, and its share of wins beside the published one.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deal } from '../../src/engine/deal';
import { rulesOf } from '../../src/engine/rules';
import { makeBareBoard, parseBoard } from '../../src/formats/board';
import { Solver } from '../../src/solver/solver';
import { makeFolder, removeFolder } from '../../tests/support/serving';
import { needRival, ours, race, timed } from './commands';

/** Nothing was tuned on these deals. Each game races on enough of them to hide the start of Node. */
const FIRST_RACED = 40_001;
const RACED = { bakers: 5000, 'eight-off': 10_000, usual: 1500 };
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

/** One process for each board, timed as a whole, since the clock's steps are as long as a short run. */
function timeOnBoards(setting, boards) {
  const folder = makeFolder();
  for (const [index, board] of boards.entries())
    writeFileSync(join(folder, String(index)), `${makeBareBoard(board)}\n`);
  const loop = `for board in "$0"/*; do fc-solve ${setting} -mi 2000000 -m -snx "$board"; done`;
  const { seconds } = timed(['bash', '-c', loop, folder]);
  removeFolder(folder);
  return seconds;
}

/** The peer's cost of starting is taken off. That is its time on as many boards with one card left. */
function timeOfPeer(rules, setting, count) {
  const deals = Array.from({ length: count }, (_, index) => deal(FIRST_RACED + index, rules));
  const lastCard = parseBoard(`: KS${'\n:'.repeat(rules.columns - 1)}`, rules);
  return timeOnBoards(setting, deals) - timeOnBoards(setting, Array(count).fill(lastCard));
}

export function measureTimes(report) {
  needRival();
  for (const [choice, setting] of FAMILY) {
    const count = RACED[choice.game] ?? RACED.usual;
    const range = `${FIRST_RACED}-${FIRST_RACED + count - 1}`;
    const { seconds } = ours(range, ...flagsOf(choice));
    const theirs = timeOfPeer(rulesOf(choice), setting, count);
    report(`${flagsOf(choice).join(' ')}, deals ${range} (0.5)`, race(seconds, theirs), seconds < theirs / 2);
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

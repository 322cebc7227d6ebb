// The estimate of chances and the rating, beside players and measures that owe nothing to them. All is seeded.
import { estimating } from '../../src/chances/estimate';
import { deal } from '../../src/engine/deal';
import { playAll } from '../../src/engine/move';
import { isDecided } from '../../src/engine/position';
import { expectedScore } from '../../src/puzzles/glicko';
import { Solver } from '../../src/solver/solver';
import { GRADES, gradeOf } from '../../src/tables/grades';
import { dealsOfLevel, levelOf, ratingOfLevel } from '../../src/tables/levels';
import { careerOf, playerWhoSees } from '../../tests/support/careers';
import { seededDraw } from '../../tests/support/careless';
import { beginnersLine, winRate } from '../beginner';
import { fewestCells } from '../fewest-cells';
import { effortOf, PATIENCE } from '../patient';
import { mean, rankCorrelation } from './figures';

/** The panel was tuned on deals from 70,001. */
const FIRST_FRESH_DEAL = 900_001;
const POSITIONS = 400;
const MOST_MOVES_IN = 30;
const DEALS_OF_GRADE = 75;
const PANEL_RATING = 1500;
const CAREER = 500;
const SETTLING = 100;

const percent = (share) => `${(100 * share).toFixed(0)}%`;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const spread = (all, count) => times(count, (index) => all[Math.floor((index * all.length) / count)]);

function estimateOf(position) {
  const work = estimating(position);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** From the beginner's games. Lost positions and decided ones are left out, since any measure ranks those. */
function freshPositions(draw) {
  const solver = new Solver(200_000);
  const positions = [];
  for (let number = FIRST_FRESH_DEAL; positions.length < POSITIONS; number++) {
    const position = playAll(deal(number), beginnersLine(deal(number), draw).slice(0, draw(MOST_MOVES_IN)));
    if (!isDecided(position) && solver.solve(position, 'fast').kind === 'winnable') positions.push(position);
  }
  return positions;
}

function againstOtherPlayers(report) {
  const draw = seededDraw(1);
  const positions = freshPositions(draw);
  const estimates = positions.map(estimateOf);
  const beginner = positions.map((position) => winRate(position, 200, draw));
  const patient = positions.map((position) => {
    const efforts = times(40, () => effortOf(position, draw));
    return mean(efforts.flatMap((effort) => PATIENCE.map((most) => Number(effort <= most))));
  });
  const both = beginner.map((share, index) => share + patient[index]);
  for (const [name, shares] of Object.entries({
    'the beginner': beginner,
    'the patient players': patient,
    both,
  })) {
    const correlation = rankCorrelation(estimates, shares);
    report(
      `rank correlation with ${name}, on ${POSITIONS} positions (0.7)`,
      correlation.toFixed(2),
      correlation >= 0.7,
    );
  }
}

function againstGradesAndCells(report) {
  const all = times(32_000, (index) => index + 1);
  const deals = GRADES.flatMap((grade) =>
    spread(
      all.filter((number) => gradeOf({ kind: 'classic', deal: number }) === grade),
      DEALS_OF_GRADE,
    ).map((number) => ({ number, grade, estimate: estimateOf(deal(number)), cells: fewestCells(number) })),
  );
  const meanWhere = (isOne) => percent(mean(deals.filter(isOne).map(({ estimate }) => estimate)));
  const risks = deals.map(({ estimate }) => -estimate);
  const correlationWith = (measureOf) => rankCorrelation(risks, deals.map(measureOf)).toFixed(2);
  report(
    'mean estimate by grade',
    GRADES.map((grade) => meanWhere((each) => each.grade === grade)).join(', '),
  );
  report(
    '  rank correlation with the level',
    correlationWith(({ number }) => levelOf(number)),
  );
  report(
    'with one, two and three cells at fewest',
    [1, 2, 3].map((cells) => meanWhere((each) => each.cells === cells)).join(', '),
  );
  report(
    '  rank correlation with the fewest cells',
    correlationWith(({ cells }) => cells),
  );
}

function ratings(report) {
  for (const level of [1, 2, 5, 10, 20, 30]) {
    const won = mean(spread(dealsOfLevel(level), 40).map((number) => estimateOf(deal(number))));
    const expected = expectedScore(PANEL_RATING, ratingOfLevel(level));
    report(
      `level ${level}: the panel wins, and a rating of ${PANEL_RATING} expects`,
      `${percent(won)}, ${percent(expected)}`,
    );
  }
  const families = {
    'see 2, 3, 5 and 9 moves': [2, 3, 5, 9].map((sight) => playerWhoSees(sight, 2 * sight)),
    [`give up after ${PATIENCE.join(', ')} positions`]: PATIENCE.map(
      (most) => (position, draw) => effortOf(position, draw) <= most,
    ),
  };
  for (const [name, players] of Object.entries(families)) {
    // One game moves a rating by some ten points, so where it settles is a mean.
    const settled = players.map((wins) =>
      Math.round(
        mean(
          careerOf(wins, CAREER, 1)
            .slice(SETTLING)
            .map(({ rating }) => rating),
        ),
      ),
    );
    const isInOrder = settled.every((rating, index) => index === 0 || rating > settled[index - 1]);
    report(
      `over games ${SETTLING + 1} to ${CAREER}, players who ${name} (rising)`,
      settled.join(', '),
      isInOrder,
    );
  }
}

export function measure(report) {
  againstOtherPlayers(report);
  againstGradesAndCells(report);
  ratings(report);
}

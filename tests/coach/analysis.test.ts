import { expect, test } from 'vitest';
import { describeGame } from '../../src/activities/review/summary';
import { shownOptions } from '../../src/activities/review/verdicts';
import { costAt } from '../../src/coach/analysis';
import { decidedAt, turningOf } from '../../src/coach/summary';
import { choicesOf } from '../../src/engine/choices';
import { deal } from '../../src/engine/deal';
import { legalMoves, play } from '../../src/engine/move';
import { isDecided, positionKey } from '../../src/engine/position';
import { rulesOf } from '../../src/engine/rules';
import { makeMove, replay } from '../../src/formats/notation';
import { Solver } from '../../src/solver/solver';
import { advise } from '../support/advised';
import { WIN_6729 } from '../support/boards';
import { carelessPosition, seededDraw } from '../support/careless';
import { headless } from '../support/headless';

const solver = new Solver(200_000);
const isWinnable = (position) => solver.solve(position, 'fast').kind === 'winnable';

function reviewed(table) {
  table.dispatch({ type: 'review', game: table.game(), step: 0 });
  return advise(table).overlay();
}

test.each([
  [{}, 1],
  [{ cells: 2 }, 2],
  [{ cells: 3 }, 5],
  [{ game: 'bakers' }, 2],
  [{ game: 'seahaven' }, 88],
  [{ game: 'forecell' }, 4],
])(
  'in %j the chart, the marks and the summary of a careless game are what the solver finds move by move',
  (choice, number) => {
    const table = headless(deal(number, rulesOf(choice)));
    const draw = seededDraw(number);
    while (table.moves() < 16 && choicesOf(table.position()).length > 0) {
      const moves = choicesOf(table.position());
      const { card, to } = moves[draw(moves.length)];
      table.dispatch({ type: 'drop', card, to });
    }
    const review = reviewed(table);
    const { analysis, mainLine } = review;
    const counts = mainLine.positions.filter(isWinnable).map((position) => ({
      wins: choicesOf(position).filter((move) => isWinnable(play(position, move))).length,
      moves: choicesOf(position).length,
      isSure: true,
    }));
    expect([analysis.question, analysis.safety]).toEqual([undefined, counts]);
    const fatal = counts.length - 1;
    const stepsOf = (kind) => analysis.keyMoves.filter((key) => key.kind === kind).map(({ step }) => step);
    expect(stepsOf('fatal')).toEqual([fatal]);
    expect(stepsOf('only')).toEqual(
      [...counts.keys()].filter((step) => step < fatal && counts[step].wins === 1 && counts[step].moves > 1),
    );
    const costs = [...counts.keys()].map((step) => costAt(analysis.toWin, step));
    for (const step of stepsOf('costly'))
      expect(costs[step]).toBeGreaterThanOrEqual(
        Math.max(2, costs.filter((_, each) => !stepsOf('only').includes(each)).sort((a, b) => b - a)[2] ?? 1),
      );
    expect(turningOf(analysis, mainLine)).toMatchObject({ kind: 'fatal', step: fatal + 1, ...counts[fatal] });
    const lengths = shownOptions(review)
      .filter(({ verdict }) => verdict === 'winnable')
      .map(({ length }) => length);
    expect([lengths.length, lengths.every(Number.isInteger)]).toEqual([counts[0].wins, true]);
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  },
);

test('a won game’s summary names its tightest moment, and where only sending cards home was left', () => {
  const table = headless(replay(deal(6729), WIN_6729.slice(0, 50)).after);
  table.play(WIN_6729.slice(50));
  const review = reviewed(table);
  const { analysis, mainLine } = review;
  const step = decidedAt(mainLine);
  expect([step - 1, step].map((each) => isDecided(mainLine.positions[each]))).toEqual([false, true]);
  const shares = analysis.safety.slice(0, -1).map(({ wins, moves }) => wins / moves);
  const turning = turningOf(analysis, mainLine);
  expect(turning.kind === 'safe' ? 1 : turning.wins / turning.moves).toBe(Math.min(...shares));
  expect(describeGame(review)).toContain(`After move ${step}, `);
});

test('the choices are all legal moves, with each empty cell or column counted once and no mere shift', () => {
  const draw = seededDraw(9);
  const likeness = ({ piles, rules }) =>
    positionKey({
      rules,
      piles: [...piles.slice(0, 10).toSorted(), ...piles.slice(10, 18).toSorted(), ...piles.slice(18)],
    });
  for (let number = 0; number < 90; number++) {
    const position = carelessPosition(replay(deal(6729), WIN_6729.slice(0, number)).after, draw);
    const ends = (moves) => moves.map((move) => likeness(play(position, move))).sort();
    const choices = choicesOf(position);
    expect(ends(choices)).toEqual(
      [...new Set(ends(legalMoves(position)))].filter((end) => end !== likeness(position)),
    );
    expect(new Set(choices.map((move) => makeMove(position, move))).size).toBe(choices.length);
  }
});

import { questionOf } from '../../src/play/question';
import { Solver } from '../../src/solver/solver';
import { headless } from './headless';

/** A headless table whose questions are answered at once, as the worker would answer them. */
export function advised(start, budget = 200_000) {
  const [table, solver] = [headless(start), new Solver(budget)];
  table.subscribe((state) => {
    const question = questionOf(state);
    if (question)
      table.dispatch({ type: 'answer', question, verdict: solver.solve(question.position, question.mode) });
  });
  table.do('tick');
  return table;
}

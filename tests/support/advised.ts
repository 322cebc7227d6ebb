import { questionOf } from '../../src/app/on-table';
import { answering } from '../../src/solver/answers';
import { Solver } from '../../src/solver/solver';
import { headless } from './headless';

export function answerOf(solver, question) {
  const work = answering(solver, question);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** A headless table whose questions are answered at once, as the worker would answer them. */
export function advised(start, budget = 200_000) {
  return advise(headless(start), budget);
}

export function advise(table, budget = 200_000) {
  const solver = new Solver(budget);
  let last;
  table.subscribe((state) => {
    const question = questionOf(state);
    // Commands that wait in the bus's queue leave the same question open.
    if (JSON.stringify(question) === last) return;
    last = JSON.stringify(question);
    if (question) table.dispatch({ type: 'answer', question, answer: answerOf(solver, question) });
  });
  table.dispatch({ type: 'tick' });
  return table;
}

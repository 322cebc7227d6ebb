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

const solvers = new Map();
const answers = new Map();

/** An answer follows from its question and the budget, and many tests ask the same. */
export function rememberedAnswer(question, budget = 200_000) {
  const key = JSON.stringify([question, budget]);
  if (!solvers.has(budget)) solvers.set(budget, new Solver(budget));
  if (!answers.has(key)) answers.set(key, answerOf(solvers.get(budget), question));
  return answers.get(key);
}

export function advise(table, budget = 200_000) {
  let last;
  table.subscribe((state) => {
    const question = questionOf(state);
    // Commands that wait in the bus's queue leave the same question open.
    if (JSON.stringify(question) === last) return;
    last = JSON.stringify(question);
    if (question) table.dispatch({ type: 'answer', question, answer: rememberedAnswer(question, budget) });
  });
  table.dispatch({ type: 'tick' });
  return table;
}

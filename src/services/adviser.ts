import type { Bus } from '../play/bus';
import { questionOf } from '../play/question';
import { SolverLine } from './solver-line';

/** Keeps the solver at work on whatever the state leaves open. */
export function runAdviser(bus: Bus): void {
  const line = new SolverLine((question, verdict) => bus.dispatch({ type: 'answer', question, verdict }));
  bus.subscribe((state) => line.ask(questionOf(state)));
  line.ask(questionOf(bus.state()));
}

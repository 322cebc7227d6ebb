import type { Bus } from '../play/bus';
import { questionOf } from '../play/question';
import { SolverClient } from './solver-client';

/** Keeps the solver at work on whatever the state leaves open. */
export function runAdviser(bus: Bus): void {
  const line = new SolverClient((question, verdict) => bus.dispatch({ type: 'answer', question, verdict }));
  bus.subscribe((state) => line.ask(questionOf(state)));
  line.ask(questionOf(bus.state()));
}

import type { Bus } from '../play/bus';
import { questionOf } from '../play/question';
import type { State } from '../play/state';
import type { SolverClient } from './solver-client';

/** Keeps the solver at work on whatever the state leaves open. While a table is requested, the dealer has it. */
export function fetchVerdicts(bus: Bus, solver: SolverClient): void {
  const follow = (state: State) => {
    if (state.request) return;
    const question = questionOf(state);
    if (!question) return solver.stop();
    solver.ask(question, (answer) =>
      bus.dispatch(
        typeof answer === 'string'
          ? { type: 'solver-failed', failure: answer }
          : { type: 'answer', question, verdict: answer },
      ),
    );
  };
  bus.subscribe(follow);
  follow(bus.state());
}

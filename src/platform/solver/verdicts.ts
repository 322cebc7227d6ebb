import type { Bus } from '../../app/bus';
import { questionOf, tableOf } from '../../app/on-table';
import type { State } from '../../app/state';
import type { SolverClient } from './client';

/** The rest between two tries to start a solver that would not. */
const REST_MS = 2000;

/** Keeps the solver at work on whatever the state leaves open. While a table is requested, the dealer has it. */
export function fetchVerdicts(bus: Bus, solver: SolverClient): void {
  let resting: number | undefined;
  const follow = (state: State) => {
    if (state.request || (resting !== undefined && tableOf(state).solverFailure)) return;
    const question = questionOf(state);
    if (!question) return solver.stop();
    solver.ask(question, (answer) => {
      if (typeof answer !== 'string') return bus.dispatch({ type: 'answer', question, answer });
      clearTimeout(resting);
      resting = window.setTimeout(() => {
        resting = undefined;
        follow(bus.state());
      }, REST_MS);
      bus.dispatch({ type: 'solver-failed', failure: answer });
    });
  };
  bus.subscribe(follow);
  follow(bus.state());
}

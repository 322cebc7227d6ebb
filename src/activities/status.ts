import type { Status } from '../contract/description';
import type { SolverFailure } from '../contract/table-view';
import { say, sentences } from '../words/say';

type Texts = Parameters<typeof sentences>;

export const narration = (...texts: Texts): Status => ({ text: sentences(...texts), tone: 'narration' });
export const quiet = (...texts: Texts): Status => ({ text: sentences(...texts), tone: 'quiet' });
export const brief = (...texts: Texts): Status => ({ text: sentences(...texts), tone: 'brief' });
export const passing = (...texts: Texts): Status => ({ text: sentences(...texts), tone: 'passing' });
export const loud = (...texts: Texts): Status => ({ text: sentences(...texts), tone: 'loud' });

/** A solver that is only missing matters to a player who has asked for it. An error is always told. */
export const withSolverWarning = (status: Status, failure: SolverFailure | null, isAsked: boolean): Status =>
  failure === 'error' || (failure && isAsked) ? loud(status.text, say(`solver-${failure}`)) : status;

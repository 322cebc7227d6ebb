import type { Answer, Question } from '../../engine/verdict';
import { answering } from '../../solver/answers';
import { BROWSER_BUDGET, Solver, type Solving } from '../../solver/solver';

export interface Request {
  readonly id: number;
  /** Replaces the question in hand. Without one, the worker just stops. */
  readonly question?: Question;
}

/** One comes after every slice, so that silence means a dead worker. The last has the answer. */
export interface Reply {
  readonly id: number;
  readonly answer?: Answer;
}

const solver = new Solver(BROWSER_BUDGET);
let job: { readonly id: number; readonly solving: Solving<Answer> } | undefined;

// A busy worker hears no messages. A message to itself lets them in between slices, without a timer's delay.
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data: id }: MessageEvent<number>) => {
  if (job?.id !== id) return;
  const { done, value } = job.solving.next();
  postMessage({ id, answer: done ? value : undefined } satisfies Reply);
  if (!done) port2.postMessage(id);
};

addEventListener('message', ({ data: { id, question } }: MessageEvent<Request>) => {
  job = question && { id, solving: answering(solver, question) };
  port2.postMessage(id);
});

// Until this is heard, silence may only mean a slow download.
postMessage({ id: 0 } satisfies Reply);

import { deal } from '../../engine/deal';
import { positionKey } from '../../engine/position';
import { rulesAt, type Table } from '../../record/table';
import { SolverClient, type SolverReply } from './client';

/** Finds the par of numbered tables for the screens, one at a time, in a worker that lives only while it is needed. */
export function parFinder(): (
  table: Table & { readonly deal: number },
  signal: AbortSignal,
) => Promise<number | undefined> {
  const known = new Map<string, number | undefined>();
  const solver = new SolverClient();
  let queue = Promise.resolve();
  let waiting = 0;
  return async (table, signal) => {
    const position = deal(table.deal, rulesAt(table));
    const key = positionKey(position);
    waiting++;
    queue = queue.then(async () => {
      if (!known.has(key) && !signal.aborted) {
        const answer = await new Promise<SolverReply>((resolve) =>
          solver.ask({ position, mode: 'short' }, resolve),
        );
        if (typeof answer !== 'string')
          known.set(key, answer.kind === 'winnable' ? answer.line.length : undefined);
      }
      if (--waiting === 0) solver.terminate();
    });
    await queue;
    return known.get(key);
  };
}

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { ProgressBar, print } from './output';
import { type Batch, largestSolver, type Report, solveBatch } from './report';

/** About a twentieth of a second of work in the fast mode. */
const BATCH_SIZE = { fast: 250, short: 1, shorter: 1 };
/** How many batches each job may run ahead of the output, so that one hard deal holds nobody up. */
const LEAD = 8;

interface Crew {
  solve(batch: Batch): Promise<Report>;
  dismiss(): void;
}

function alone(): Crew {
  const solver = largestSolver();
  return { solve: async (batch) => solveBatch(solver, batch), dismiss: () => undefined };
}

function threads(count: number): Crew {
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL('./range-worker.js', import.meta.url)),
  );
  const idle = [...workers];
  const waiting: ((worker: Worker) => void)[] = [];
  return {
    async solve(batch) {
      const worker = idle.pop() ?? (await new Promise<Worker>((resolve) => waiting.push(resolve)));
      worker.postMessage(batch);
      const [report] = await once(worker, 'message');
      const next = waiting.shift();
      if (next) next(worker);
      else idle.push(worker);
      return report;
    },
    dismiss: () => {
      for (const worker of workers) void worker.terminate();
    },
  };
}

/** Prints a range in order as it is solved, and says whether every deal can be won. */
export async function solveRange(range: Batch, jobs: number): Promise<boolean> {
  const size = BATCH_SIZE[range.mode];
  const total = range.last - range.first + 1;
  const hands = Math.min(jobs, Math.ceil(total / size));
  const [crew, lead] = hands > 1 ? [threads(hands), hands * LEAD] : [alone(), 1];
  const bar = new ProgressBar(total);
  const underWay: Promise<Report>[] = [];
  let next = range.first;
  let isAllWon = true;
  for (let done = 0; done < total; ) {
    for (; underWay.length < lead && next <= range.last; next += size) {
      underWay.push(crew.solve({ ...range, first: next, last: Math.min(next + size - 1, range.last) }));
    }
    const report = await underWay.splice(0, 1)[0];
    isAllWon &&= report.isAllWon;
    done = Math.min(done + size, total);
    bar.clear();
    await print(report.text);
    if (done < total) bar.show(done);
  }
  crew.dismiss();
  return isAllWon;
}

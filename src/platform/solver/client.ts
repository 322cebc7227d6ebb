import type { SolverFailure } from '../../contract/table-view';
import { positionKey } from '../../engine/position';
import type { Answer, Question } from '../../engine/verdict';
import type { Reply, Request } from './solver-worker';

/** How long a worker may stay silent before it is replaced, on each try. */
const PATIENCE_MS = [2000, 6000];

/** The same for a worker that has yet to speak, whose script may still be on its way. */
const DOWNLOAD_MS = 45_000;

export type SolverReply = Answer | SolverFailure;

const nameOf = (question: Question): string =>
  JSON.stringify({ ...question, position: positionKey(question.position) });

/** A solver in a worker. It has one question at a time, and a new one replaces the old. */
export class SolverClient {
  private worker?: Worker;
  private hasSpoken = false;
  private watchdog?: number;
  private id = 0;
  private asked?: { readonly question: Question; onAnswer: (answer: SolverReply) => void; failures: number };

  ask(question: Question, onAnswer: (answer: SolverReply) => void): void {
    const { asked } = this;
    if (asked && nameOf(asked.question) === nameOf(question)) {
      asked.onAnswer = onAnswer;
      return;
    }
    this.asked = { question, onAnswer, failures: 0 };
    this.send();
  }

  stop(): void {
    if (!this.asked) return;
    this.asked = undefined;
    this.send();
  }

  private send(): void {
    const request: Request = { id: ++this.id, question: this.asked?.question };
    this.watch();
    if (!this.worker && !this.asked) return;
    try {
      this.worker ??= this.start();
      this.worker.postMessage(request);
    } catch {
      this.replace();
    }
  }

  private start(): Worker {
    const worker = new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker !== this.worker) return;
      // A script that could not be fetched gives a bare Event.
      if (!(event instanceof ErrorEvent)) return this.replace();
      console.error(event.message, `${event.filename}:${event.lineno}:${event.colno}`);
      this.terminate();
      this.answer('error');
    };
    worker.onmessage = ({ data: { id, answer } }: MessageEvent<Reply>) => {
      if (worker !== this.worker) return;
      const isFirst = !this.hasSpoken;
      this.hasSpoken = true;
      if (id === this.id && answer) this.answer(answer);
      else if (id === this.id || isFirst) this.watch();
    };
    return worker;
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    if (!this.asked) return;
    const patience = this.hasSpoken ? PATIENCE_MS[this.asked.failures] : DOWNLOAD_MS;
    this.watchdog = window.setTimeout(() => this.replace(), patience);
  }

  terminate(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.hasSpoken = false;
  }

  private replace(): void {
    this.terminate();
    if (!this.asked) return;
    if (++this.asked.failures < PATIENCE_MS.length) this.send();
    else this.answer('silent');
  }

  private answer(answer: SolverReply): void {
    const { asked } = this;
    this.asked = undefined;
    this.watch();
    asked?.onAnswer(answer);
  }
}

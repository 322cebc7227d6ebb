import type { Question, Verdict } from '../engine/verdict';
import type { Reply, Request } from './solver-worker';

/** How long a worker may stay silent before it is replaced, on each try. After the last, the answer is "unknown". */
const PATIENCE_MS = [2000, 6000];

/** The line to the solver's worker. It carries one question at a time, and a new one replaces the old. */
export class SolverClient {
  private worker?: Worker;
  private watchdog?: number;
  private id = 0;
  private asked?: { readonly question: Question; tries: number };

  constructor(private readonly onAnswer: (question: Question, verdict: Verdict) => void) {}

  ask(question: Question | undefined): void {
    const old = this.asked?.question;
    if (old?.position === question?.position && old?.mode === question?.mode) return;
    this.asked = question && { question, tries: 0 };
    this.send();
  }

  private send(): void {
    const request: Request = { id: ++this.id, question: this.asked?.question };
    this.watch();
    if (!this.worker && !this.asked) return;
    try {
      this.worker ??= this.hire();
      this.worker.postMessage(request);
    } catch {
      this.replace();
    }
  }

  private hire(): Worker {
    const worker = new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = (event) => {
      event.preventDefault();
      this.replace();
    };
    worker.onmessage = ({ data: { id, verdict } }: MessageEvent<Reply>) => {
      if (id !== this.id) return;
      if (verdict) this.answer(verdict);
      else this.watch();
    };
    return worker;
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    if (this.asked) this.watchdog = window.setTimeout(() => this.replace(), PATIENCE_MS[this.asked.tries]);
  }

  private replace(): void {
    this.worker?.terminate();
    this.worker = undefined;
    if (!this.asked) return;
    if (++this.asked.tries < PATIENCE_MS.length) this.send();
    else this.answer({ kind: 'unknown' });
  }

  private answer(verdict: Verdict): void {
    const { asked } = this;
    this.asked = undefined;
    this.watch();
    if (asked) this.onAnswer(asked.question, verdict);
  }
}

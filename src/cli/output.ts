const BAR = 30;

/** Resolves once the text has left, so that a slow reader holds the work back and memory stays flat. */
export const print = (text: string): Promise<void> =>
  new Promise((resolve) => process.stdout.write(text, (error) => error ?? resolve()));

/** A bar on standard error, drawn only on a terminal. */
export class ProgressBar {
  private readonly started = Date.now();

  constructor(private readonly total: number) {}

  show(done: number): void {
    if (!process.stderr.isTTY) return;
    const bar = '█'.repeat(Math.floor((BAR * done) / this.total)).padEnd(BAR, '░');
    const left = Math.ceil((((Date.now() - this.started) / done) * (this.total - done)) / 1000);
    const text = `${bar} ${done.toLocaleString('en')} of ${this.total.toLocaleString('en')}, ${left} s left`;
    process.stderr.write(`\r${text.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}

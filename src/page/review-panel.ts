import { bottomOf } from '../layout/geometry';
import type { View } from '../layout/view';
import type { Bus } from '../play/bus';
import type { Command } from '../play/command';
import { type Analysis, analyse } from '../play/review';
import type { Review } from '../play/state';
import { costText, playOnCommand } from '../words/review';
import { button, html, icon, setAttribute, setChildren, setText, svg } from './dom';

/** The review's chart and controls, at the foot of the window. */
export class ReviewPanel {
  readonly element = html('section', { class: 'review', 'aria-label': 'Review', hidden: true });
  private readonly line = svg('path', { class: 'line' });
  private readonly lost = svg('rect', { class: 'lost', y: 0, height: 100 });
  private readonly caption = html('small');
  private readonly slider = html('input', { type: 'range', min: 0, 'aria-label': 'Move' });
  private readonly dots = html('div', { class: 'dots', 'aria-hidden': 'true' });
  private readonly slips = html('div', { class: 'slips' });
  private readonly slipButtons = new Map<string, HTMLElement>();
  private readonly player: HTMLButtonElement;
  private shown?: View['state'];

  constructor(private readonly bus: Bus) {
    const tool = (label: string, name: string, command: Command) =>
      button({ 'aria-label': label, title: label }, () => bus.dispatch(command), icon(name));
    const playOn = () => this.shown?.review && bus.dispatch(playOnCommand(this.shown.review));
    const chart = svg(
      'svg',
      { viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': 'true' },
      this.lost,
      this.line,
    );
    this.player = tool('Play', 'play', { type: 'pause' });
    this.slider.addEventListener('input', () =>
      bus.dispatch({ type: 'scrub', to: this.slider.valueAsNumber }),
    );
    this.element.append(
      html('div', { class: 'plot' }, chart, this.caption, this.dots, this.slider),
      this.slips,
      html(
        'div',
        { class: 'transport' },
        tool('Step back', 'step-back', { type: 'undo' }),
        this.player,
        tool('Step forward', 'step-forward', { type: 'redo' }),
        button({}, playOn, 'Play on from here'),
        tool('Close the review', 'x', { type: 'close-review' }),
      ),
    );
  }

  show({ state, frame }: View): void {
    const [before, { review, knowledge }] = [this.shown, state];
    this.shown = state;
    this.element.hidden = !review;
    if (!review) return;
    this.element.style.top = `${bottomOf(frame.field)}px`;
    if (review === before?.review && knowledge === before.knowledge) return;
    const { cursor, turns } = review.game.history;
    this.slider.max = String(turns.length);
    this.slider.value = String(cursor);
    if (review.isPlaying !== before?.review?.isPlaying) {
      for (const name of ['aria-label', 'title'])
        setAttribute(this.player, name, review.isPlaying ? 'Pause' : 'Play');
      this.player.replaceChildren(icon(review.isPlaying ? 'pause' : 'play'));
    }
    this.plot(analyse(knowledge, review), review);
    if (!before?.review) this.player.focus();
  }

  private plot({ toWin, costly, isComplete }: Analysis, { showsBetter, game }: Review): void {
    const known = toWin.filter((moves): moves is number => Number.isFinite(moves));
    const xOf = (step: number) => (100 * step) / Math.max(toWin.length - 1, 1);
    const yOf = (moves = 0) => 92 - (84 * moves) / Math.max(...known, 1);
    const points = toWin.map((moves, step) =>
      Number.isFinite(moves)
        ? `${Number.isFinite(toWin[step - 1]) ? 'L' : 'M'}${xOf(step)} ${yOf(moves)}`
        : '',
    );
    const lostFrom = toWin.includes(Number.POSITIVE_INFINITY)
      ? Math.max(xOf(toWin.indexOf(Number.POSITIVE_INFINITY) - 1), 0)
      : 100;
    setAttribute(this.line, 'd', points.join(''));
    setAttribute(this.lost, 'x', lostFrom);
    setAttribute(this.lost, 'width', 100 - lostFrom);
    setText(
      this.caption,
      isComplete
        ? `Moves to win${costly.length === 0 ? ': no move was wasted' : ''}`
        : 'Working out the moves to win…',
    );
    this.dots.replaceChildren(
      ...costly.map(({ step }) => {
        const dot = html('i');
        Object.assign(dot.style, { left: `${xOf(step)}%`, top: `${yOf(toWin[step])}%` });
        return dot;
      }),
    );
    const slips = costly.map(({ step, cost }) => {
      const slip = this.slipButton(step, cost);
      setAttribute(slip, 'aria-pressed', String(showsBetter && step === game.history.cursor));
      return slip;
    });
    setChildren(this.slips, slips);
  }

  /** Kept from one answer to the next, so that a button is never replaced under a finger. */
  private slipButton(step: number, cost: number): HTMLElement {
    const choose = () => this.bus.dispatch({ type: 'scrub', to: step, showsBetter: true });
    const slip =
      this.slipButtons.get(`${step} ${cost}`) ??
      button({}, choose, `Move ${step + 1} `, html('small', {}, costText(cost)));
    this.slipButtons.set(`${step} ${cost}`, slip);
    return slip;
  }
}

import type { View } from '../layout/view';
import type { Dispatch } from '../play/command';
import { isCovered, reviewOf, sittingOf, wantsHint } from '../play/mode';
import type { Sheet } from '../play/sheet';

/** Draws the sheets, the coach's card and the analysis board. */
export type ShowScreens = (view: View, sheet: Sheet | null) => void;

export interface ScreenSource {
  readonly load: () => Promise<ShowScreens>;
  /** Called when a wanted screen has not come. Says whether it has found another way. */
  readonly recover: (isRetry: boolean) => Promise<boolean>;
}

/** Stands in for the screens until their code has come. It is fetched when one is wanted, or else once the first move has landed. */
export class LazyScreens {
  private draw?: ShowScreens;
  private loading?: Promise<void>;
  private hasTried = false;
  private failures = 0;
  private wanted?: { readonly view: View; readonly sheet: Sheet | null };

  constructor(
    private readonly source: ScreenSource,
    private readonly dispatch: Dispatch,
    private readonly onLoad: () => void,
  ) {}

  get sheet(): Sheet | null {
    return this.wanted?.sheet ?? null;
  }

  /** Something should be on the screen that is not there yet. */
  get isBehind(): boolean {
    return !this.draw && !!this.wanted && (this.sheet !== null || isCovered(this.wanted.view.state));
  }

  /** The coach's card or the analysis board shows what the status line says, so that need only be heard. */
  get speaksForStatus(): boolean {
    const { coachBox, frame } = this.wanted?.view ?? {};
    return !!this.draw && (!!coachBox || (!!frame?.panel && frame.panel.form !== 'tiny'));
  }

  /** The win sheet waits for the cards to rest, so that it never hides the cascade. */
  show(view: View, isMoving: boolean): void {
    const { sheet } = view.state;
    const waits = sheet?.name === 'win' && isMoving && this.sheet?.name !== 'win';
    this.wanted = { view, sheet: waits ? null : sheet };
    this.draw?.(view, this.sheet);
    // Once fetched, a screen still opens after the network has gone, or a deployment has replaced its file.
    const hasLanded = view.state.game.turns.length > 0 && !isMoving;
    const isDue = !this.hasTried && (hasLanded || wantsHint(view.state));
    if (sheet || this.isBehind || isDue) this.fetch();
  }

  private fetch(): void {
    this.hasTried = true;
    this.loading ??= this.source.load().then(
      (draw) => {
        this.draw = draw;
        this.onLoad();
      },
      () => this.fail(),
    );
  }

  private async fail(): Promise<void> {
    if (this.isBehind && (await this.source.recover(this.failures++ > 0))) return;
    if (this.isBehind && this.wanted) {
      const review = reviewOf(this.wanted.view.state);
      const sitting = sittingOf(this.wanted.view.state);
      const wanted = review ?? this.sheet;
      if (review) this.dispatch({ type: 'close-review' });
      if (sitting) this.dispatch({ type: 'close-puzzle' });
      if (sitting && !wanted)
        this.dispatch({
          type: 'report',
          report: { kind: 'unfetched', request: { use: 'puzzle', choice: sitting.asked } },
        });
      if (wanted) this.dispatch({ type: 'report', report: { kind: 'screens-failed', wanted } });
    }
    this.loading = undefined;
  }
}

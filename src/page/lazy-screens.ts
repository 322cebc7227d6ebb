import type { View } from '../layout/view';
import type { Dispatch } from '../play/command';
import { reviewOf } from '../play/mode';
import type { Sheet } from '../play/sheet';

/** Draws the sheets and the review's panel. */
export type ShowScreens = (view: View, sheet: Sheet | null) => void;

/** Stands in for the screens until their code has come. It is fetched at the first touch, or when one is wanted. */
export class LazyScreens {
  private draw?: ShowScreens;
  private loading?: Promise<void>;
  private wanted?: { readonly view: View; readonly sheet: Sheet | null };

  constructor(
    private readonly load: () => Promise<ShowScreens>,
    private readonly dispatch: Dispatch,
    private readonly onLoad: () => void,
  ) {
    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, () => this.fetch(), { once: true, capture: true });
  }

  get sheet(): Sheet | null {
    return this.wanted?.sheet ?? null;
  }

  /** Something should be on the screen that is not there yet. */
  get isBehind(): boolean {
    return !this.draw && !!this.wanted && (this.sheet !== null || reviewOf(this.wanted.view.state) !== null);
  }

  /** The win sheet waits for the cards to rest, so that it never hides the cascade. */
  show(view: View, isMoving: boolean): void {
    const { sheet } = view.state;
    const waits = sheet?.name === 'win' && isMoving && this.sheet?.name !== 'win';
    this.wanted = { view, sheet: waits ? null : sheet };
    this.draw?.(view, this.sheet);
    if (sheet || this.isBehind) this.fetch();
  }

  private fetch(): void {
    this.loading ??= this.load().then(
      (draw) => {
        this.draw = draw;
        this.onLoad();
      },
      () => {
        if (this.isBehind) {
          if (this.wanted && reviewOf(this.wanted.view.state)) this.dispatch({ type: 'close-review' });
          this.dispatch({ type: 'report', report: { kind: 'screens-failed' } });
        }
        this.loading = undefined;
      },
    );
  }
}

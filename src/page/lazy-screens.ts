import type { SendInput } from '../contract/input';
import type { View } from '../layout/view';

/** Draws the coach's card, an activity's own parts, and with `showsScreen` the screen that is open. */
export type ShowScreens = (view: View, showsScreen: boolean) => void;

export interface ScreenSource {
  readonly load: () => Promise<ShowScreens>;
  /** Called when a wanted screen has not come. Says whether it has found another way. */
  readonly recover: (isRetry: boolean) => Promise<boolean>;
}

/** Stands in for the screens until their code has come. It is fetched when one is wanted, or else once the first move has landed. */
export class LazyScreens {
  /** The screen that is shown, or that would be if its code had come. */
  screen: View['screen'] = null;
  private view?: View;
  private draw?: ShowScreens;
  private loading?: Promise<void>;
  private hasTried = false;
  private failures = 0;

  constructor(
    private readonly source: ScreenSource,
    private readonly send: SendInput,
    private readonly onLoad: () => void,
  ) {}

  /** Something should be on the screen that is not there yet. */
  get isBehind(): boolean {
    const insets = this.view?.table.insets;
    return !this.draw && (this.screen !== null || (!!insets && insets.kind !== 'race'));
  }

  /** The coach's card or a panel shows what the status line says, so that need only be heard. */
  get speaksForStatus(): boolean {
    const panel = this.view?.frame.panel;
    // The smallest panel leaves short lines to the felt, but has no room there for narration.
    const isOnPanel = !!panel && (panel.form !== 'tiny' || this.view?.status.tone === 'narration');
    return !!this.draw && (!!this.view?.coachBox || isOnPanel);
  }

  /** The victory scene waits for the cards to rest, so that it never hides the cascade. */
  show(view: View, isMoving: boolean): void {
    const waits = view.screen === 'victory' && isMoving && this.screen === null;
    this.view = view;
    this.screen = waits ? null : view.screen;
    this.draw?.(view, this.screen !== null);
    // Once fetched, a screen still opens after the network has gone, or a deployment has replaced its file.
    const isDue = !this.hasTried && !view.table.isUntouched && !isMoving;
    if (view.screen || this.isBehind || isDue) this.fetch();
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
    if (this.isBehind) this.send({ type: 'screens-failed' });
    this.loading = undefined;
  }
}

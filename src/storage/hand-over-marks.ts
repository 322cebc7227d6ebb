import type { Bus } from '../app/bus';
import type { WebStorage } from './web-storage';

const MARK = 'handedOver.';

/** The ids of the games that this browser has handed over. They belong to the device, so no file or link has them. */
export const readHandedOver = (shared: WebStorage): string[] =>
  shared.keys(MARK).map((key) => key.slice(MARK.length));

/** Keeps the state's list of handed-over games in step with localStorage, so that every tab and visit has it. */
export class HandOverMarks {
  private kept: readonly string[];

  constructor(
    private readonly bus: Bus,
    private readonly shared: WebStorage,
  ) {
    this.kept = bus.state().handedOver;
  }

  /** Writes only what has changed, which leaves another tab's marks alone. Says whether anything had. */
  write(): boolean {
    const { handedOver } = this.bus.state();
    const added = handedOver.filter((id) => !this.kept.includes(id));
    const dropped = this.kept.filter((id) => !handedOver.includes(id));
    this.kept = handedOver;
    for (const id of added) this.shared.set(MARK + id, 'true');
    for (const id of dropped) this.shared.remove(MARK + id);
    return added.length + dropped.length > 0;
  }

  /** Takes in the games that other tabs have handed over. */
  read(): void {
    for (const id of readHandedOver(this.shared))
      if (!this.kept.includes(id)) this.bus.dispatch({ type: 'handed-over', id });
  }
}

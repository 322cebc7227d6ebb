import type { Bus } from '../app/bus';
import type { WebStorage } from './web-storage';

const MARK = 'handedOver.';

/** The ids of the games that this browser has handed over. They belong to the device, so no file or link has them. */
export const readHandedOver = (shared: WebStorage): string[] =>
  shared.keys(MARK).map((key) => key.slice(MARK.length));

/** Keeps the state's list of handed-over games in step with localStorage, so that every tab and visit has it. */
export class HandOverMarks {
  private kept: readonly string[];
  /** The marks that localStorage is known to have held. One that could not be written is not among them. */
  private stored: Set<string>;

  constructor(
    private readonly bus: Bus,
    private readonly shared: WebStorage,
  ) {
    this.kept = bus.state().handedOver;
    this.stored = new Set(readHandedOver(shared));
  }

  /** Writes only what has changed, which leaves another tab's marks alone. Says whether anything had. */
  write(): boolean {
    const { handedOver } = this.bus.state();
    const added = handedOver.filter((id) => !this.kept.includes(id));
    const dropped = this.kept.filter((id) => !handedOver.includes(id));
    this.kept = handedOver;
    for (const id of added) this.shared.set(MARK + id, 'true');
    for (const id of added) if (this.shared.get(MARK + id)) this.stored.add(id);
    for (const id of dropped) this.shared.remove(MARK + id);
    return added.length + dropped.length > 0;
  }

  /** Takes in the games that other tabs have handed over, or have taken back. */
  read(): void {
    const before = this.stored;
    this.stored = new Set(readHandedOver(this.shared));
    const added = [...this.stored].filter((id) => !this.kept.includes(id));
    const dropped = this.kept.filter((id) => before.has(id) && !this.stored.has(id));
    for (const id of added) this.bus.dispatch({ type: 'handed-over', id });
    for (const id of dropped) this.bus.dispatch({ type: 'taken-back', id });
  }
}

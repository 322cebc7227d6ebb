import * as v from 'valibot';
import type { Bus } from '../app/bus';
import { parseJson } from '../formats/json';
import type { WebStorage } from './web-storage';

const KEY = 'hinted';
/** Nobody remembers the hints for more tables than these. */
const MOST_KEPT = 100;

export function readHintedPositions(shared: WebStorage): string[] {
  const value = parseJson(shared.get(KEY));
  return v.is(v.array(v.string()), value) ? value : [];
}

/** Keeps the state's list of hinted positions in step with localStorage, so that every tab and visit has it. */
export class HintedPositions {
  private kept: readonly string[];

  constructor(
    private readonly bus: Bus,
    private readonly shared: WebStorage,
  ) {
    this.kept = bus.state().hintedPositions;
  }

  /** Writes only what has changed, which leaves another tab's positions alone. */
  write(): void {
    const { kept } = this;
    const { hintedPositions } = this.bus.state();
    if (hintedPositions === kept) return;
    this.kept = hintedPositions;
    const isCleared = (key: string) => kept.includes(key) && !hintedPositions.includes(key);
    const staying = readHintedPositions(this.shared).filter((key) => !isCleared(key));
    const added = hintedPositions.filter((key) => !kept.includes(key));
    const all = [...new Set([...staying, ...added])].slice(-MOST_KEPT);
    if (all.length > 0) this.shared.set(KEY, JSON.stringify(all));
    else this.shared.remove(KEY);
  }

  /** Takes in the positions that other tabs have had a hint for. */
  read(): void {
    const keys = readHintedPositions(this.shared).filter((key) => !this.kept.includes(key));
    if (keys.length > 0) this.bus.dispatch({ type: 'hinted-elsewhere', keys });
  }
}

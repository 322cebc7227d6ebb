import { CanvasTextMetrics, type Container } from 'pixi.js';
import { isEnabled } from '../contract/action';
import type { Control } from '../layout/controls';
import { centreOf } from '../layout/geometry';
import type { View } from '../layout/view';
import { DEPTH } from './depth';
import { TableButton } from './table-button';

const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'] as const;

/** Two controls with the same key look alike. */
const lookOf = ({ action, look, box }: Control): string =>
  [action.label, action.icon, look, box.form, box.width, box.height].join();

/** The table's buttons. The twin's real buttons lie over them and take the click. */
export class Toolbar {
  /** A button that is not wanted is hidden until it is, so that a move seldom builds one. */
  private readonly buttons = new Map<string, TableButton>();
  private shown?: { readonly view: View; readonly edition: number };
  private pointer?: { readonly id?: string; readonly isDown: boolean };

  constructor(
    private readonly layer: Container,
    root: HTMLElement,
    redraw: () => void,
  ) {
    const follow = ({ type, pointerType, buttons, target }: PointerEvent) => {
      const isGone = type === 'pointerleave' || (pointerType === 'touch' && buttons === 0);
      const under = !isGone && target instanceof HTMLElement ? target.dataset.action : undefined;
      const isDown = !!under && buttons === 1;
      if (under === this.pointer?.id && isDown === !!this.pointer?.isDown) return;
      this.pointer = { id: under, isDown };
      this.showStates();
      redraw();
    };
    for (const type of POINTER_EVENTS) root.addEventListener(type, follow);
  }

  /** `edition` counts the fonts that have come. */
  show(view: View, edition: number): void {
    const last = this.shown;
    this.shown = { view, edition };
    if (view.viewport !== last?.view.viewport || view.room !== last.view.room || edition !== last.edition)
      this.clear();
    const wanted = view.controls.map(lookOf);
    for (const [look, button] of this.buttons) button.visible = wanted.includes(look);
    for (const control of view.controls) {
      const button = this.buttons.get(lookOf(control)) ?? this.build(control, view);
      button.position.copyFrom(centreOf(control.box));
    }
    this.showStates();
  }

  private build(control: Control, { viewport, room }: View): TableButton {
    const button = this.layer.addChild(new TableButton(control, viewport.ratio, room));
    button.zIndex = DEPTH.control;
    this.buttons.set(lookOf(control), button);
    return button;
  }

  private clear(): void {
    for (const button of this.buttons.values()) button.destroy();
    this.buttons.clear();
    // Pixi would keep the measures of the font that stood in.
    CanvasTextMetrics.clearMetrics();
  }

  private showStates(): void {
    const touch = this.pointer?.isDown ? 'pressed' : 'hover';
    for (const control of this.shown?.view.controls ?? []) {
      const isUnder = control.action.id === this.pointer?.id;
      this.buttons.get(lookOf(control))?.show(isEnabled(control.action), isUnder ? touch : 'default');
    }
  }
}

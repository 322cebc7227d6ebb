import { CanvasTextMetrics, type Container } from 'pixi.js';
import { type ActionView, isEnabled } from '../contract/action';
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
  private visible: readonly { readonly action: ActionView; readonly button: TableButton }[] = [];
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
    this.visible = view.controls.map((control) => {
      const button = this.buttonFor(control, view);
      button.position.copyFrom(centreOf(control.box));
      return { action: control.action, button };
    });
    for (const button of this.buttons.values())
      button.visible = this.visible.some((each) => each.button === button);
    this.showStates();
  }

  private buttonFor(control: Control, { viewport, room }: View): TableButton {
    const look = lookOf(control);
    const known = this.buttons.get(look);
    if (known) return known;
    const button = this.layer.addChild(new TableButton(control, viewport.ratio, room));
    button.zIndex = DEPTH.control;
    this.buttons.set(look, button);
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
    for (const { action, button } of this.visible)
      button.show(isEnabled(action), action.id === this.pointer?.id ? touch : 'default');
  }
}

import { CanvasTextMetrics, type Container, TexturePool } from 'pixi.js';
import { type ActionView, isEnabled } from '../contract/action';
import type { Control } from '../layout/controls';
import { centreOf } from '../layout/geometry';
import type { View } from '../layout/view';
import type { Atlas } from './atlas';
import { DEPTH } from './depth';
import { makeButtons, type TableButton } from './table-button';

const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'] as const;

/** Two controls with the same key look alike. */
const lookOf = ({ action, look, box }: Control): string =>
  [action.label, action.icon, look, box.form, box.width, box.height].join();

/** The table's buttons. The twin's real buttons lie over them and take the click. */
export class Toolbar {
  /** A button that is not wanted is hidden until it is, so that a move seldom builds one. */
  private readonly buttons = new Map<string, TableButton>();
  private readonly atlases: Atlas[] = [];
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
    this.addMissing(view);
    this.visible = view.controls.flatMap((control) => {
      const button = this.buttons.get(lookOf(control));
      button?.position.copyFrom(centreOf(control.box));
      return button ? [{ action: control.action, button }] : [];
    });
    for (const button of this.buttons.values())
      button.visible = this.visible.some((each) => each.button === button);
    this.showStates();
  }

  private addMissing({ controls, viewport, room }: View): void {
    const missing = controls.filter((control) => !this.buttons.has(lookOf(control)));
    if (missing.length === 0) return;
    const { buttons, atlas } = makeButtons(missing, viewport.ratio, room);
    this.atlases.push(atlas);
    for (const [index, button] of buttons.entries()) {
      button.zIndex = DEPTH.control;
      this.buttons.set(lookOf(missing[index]), this.layer.addChild(button));
    }
  }

  private clear(): void {
    for (const button of this.buttons.values()) button.destroy({ children: true });
    this.buttons.clear();
    for (const atlas of this.atlases.splice(0)) atlas.destroy();
    // Pixi would keep the measures of the font that stood in, and the textures of labels of another size.
    CanvasTextMetrics.clearMetrics();
    TexturePool.clear();
  }

  private showStates(): void {
    const touch = this.pointer?.isDown ? 'pressed' : 'hover';
    for (const { action, button } of this.visible)
      button.show(isEnabled(action), action.id === this.pointer?.id ? touch : 'default');
  }
}

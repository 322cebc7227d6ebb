import { FancyButton } from '@pixi/ui';
import { Container } from 'pixi.js';
import { type ButtonMood, buttonPicture } from '../art/button';
import type { Control } from '../layout/controls';
import { contains, type Point, snap } from '../layout/geometry';
import type { View } from '../layout/view';
import { controlLabel } from '../words/names';
import { Atlas } from './atlas';
import { DEPTH } from './depth';

const MOODS: readonly ButtonMood[] = ['default', 'hover', 'pressed', 'disabled'];

const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'] as const;

interface Drawn {
  control: Control;
  readonly button: FancyButton;
  readonly atlas: Atlas;
}

/** The drawn buttons. The twin's real buttons lie over them and take the click. */
export class Toolbar {
  private readonly drawn = new Map<string, Drawn>();
  private frame?: View['frame'];
  private pointer?: { readonly at: Point; readonly isDown: boolean };

  constructor(
    private readonly layer: Container,
    room: HTMLElement,
    redraw: () => void,
  ) {
    const follow = ({ type, pointerType, clientX: x, clientY: y, buttons, target }: PointerEvent) => {
      const isGone = type === 'pointerleave' || (pointerType === 'touch' && buttons === 0);
      const isOnButton = target instanceof Element && target.closest('[data-control]') !== null;
      this.pointer = isOnButton && !isGone ? { at: { x, y }, isDown: buttons === 1 } : undefined;
      if (this.setMoods()) redraw();
    };
    for (const type of POINTER_EVENTS) room.addEventListener(type, follow);
  }

  /** A button that is not wanted is hidden until it is, so that a move seldom paints one. */
  show({ controls, frame }: View): void {
    const { ratio } = frame.viewport;
    for (const { button, atlas } of this.drawn.values()) {
      button.visible = false;
      if (frame === this.frame) continue;
      button.destroy({ children: true });
      atlas.destroy();
    }
    if (frame !== this.frame) this.drawn.clear();
    this.frame = frame;
    for (const control of controls) {
      const label = controlLabel(control);
      const key = `${label} ${control.look}`;
      const drawn = this.drawn.get(key) ?? this.build(control, label, ratio);
      drawn.control = control;
      drawn.button.visible = true;
      drawn.button.position.set(snap(control.seat.x, ratio), snap(control.seat.y, ratio));
      this.drawn.set(key, drawn);
    }
    this.setMoods();
  }

  /** Lights the button under the pointer, and says whether any changed. */
  private setMoods(): boolean {
    let hasChanged = false;
    for (const { control, button } of this.drawn.values()) {
      const isUnder = button.visible && this.pointer && contains(control.seat, this.pointer.at);
      const touched = this.pointer?.isDown ? 'pressed' : 'hover';
      const mood = !control.enabled ? 'disabled' : isUnder ? touched : 'default';
      hasChanged ||= button.state !== mood;
      button.setState(mood);
    }
    return hasChanged;
  }

  private build(control: Control, label: string, ratio: number): Drawn {
    const atlas = new Atlas(
      MOODS.map((mood) => buttonPicture({ ...control, label }, mood)),
      ratio,
    );
    const [defaultView, hoverView, pressedView, disabledView] = MOODS.map((_, index) => {
      // FancyButton resets the anchor of its views, so each sprite stands in a container of its own.
      const view = new Container();
      view.addChild(atlas.sprite(index, control.seat));
      return view;
    });
    const button = new FancyButton({ defaultView, hoverView, pressedView, disabledView });
    button.zIndex = DEPTH.control;
    return { control, atlas, button: this.layer.addChild(button) };
  }
}

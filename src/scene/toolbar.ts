import { FancyButton } from '@pixi/ui';
import { Container } from 'pixi.js';
import { type ButtonMood, buttonPicture } from '../art/button';
import type { Control } from '../present/controls';
import { contains, type Point, snap } from '../present/geometry';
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

  show(controls: readonly Control[], ratio: number): void {
    const wanted = new Map(controls.map((control) => [keyOf(control, ratio), control]));
    for (const [key, { button, atlas }] of this.drawn) {
      if (wanted.has(key)) continue;
      button.destroy({ children: true });
      atlas.destroy();
      this.drawn.delete(key);
    }
    for (const [key, control] of wanted) {
      const drawn = this.drawn.get(key) ?? this.build(control, ratio);
      drawn.control = control;
      drawn.button.position.set(snap(control.seat.x, ratio), snap(control.seat.y, ratio));
      this.drawn.set(key, drawn);
    }
    this.setMoods();
  }

  /** Lights the button under the pointer, and says whether any changed. */
  private setMoods(): boolean {
    let hasChanged = false;
    for (const { control, button } of this.drawn.values()) {
      const isUnder = this.pointer && contains(control.seat, this.pointer.at);
      const touched = this.pointer?.isDown ? 'pressed' : 'hover';
      const mood = !control.enabled ? 'disabled' : isUnder ? touched : 'default';
      hasChanged ||= button.state !== mood;
      button.setState(mood);
    }
    return hasChanged;
  }

  private build(control: Control, ratio: number): Drawn {
    const atlas = new Atlas(
      MOODS.map((mood) => buttonPicture(control, mood)),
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

const keyOf = ({ label, look, seat }: Control, ratio: number): string =>
  [label, look, seat.form, seat.width, seat.height, ratio].join();

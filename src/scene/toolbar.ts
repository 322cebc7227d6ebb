import { FancyButton } from '@pixi/ui';
import { Container } from 'pixi.js';
import { type ButtonMood, buttonPicture } from '../art/button';
import { isEnabled } from '../contract/action';
import type { Room } from '../contract/looks';
import type { Control } from '../layout/controls';
import { contains, type Point, snap } from '../layout/geometry';
import type { View } from '../layout/view';
import { Atlas } from './atlas';
import { DEPTH } from './depth';

const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'] as const;

interface Drawn {
  control: Control;
  readonly button: FancyButton;
  /** Each mood is painted when it is first shown. */
  readonly atlases: Map<ButtonMood, Atlas>;
  readonly ratio: number;
  readonly room: Room;
}

/** The drawn buttons. The twin's real buttons lie over them and take the click. */
export class Toolbar {
  private readonly drawn = new Map<string, Drawn>();
  private painted?: { readonly viewport: View['viewport']; readonly edition: number; readonly room: Room };
  private pointer?: { readonly at: Point; readonly isDown: boolean };

  constructor(
    private readonly layer: Container,
    root: HTMLElement,
    redraw: () => void,
  ) {
    const follow = ({ type, pointerType, clientX: x, clientY: y, buttons, target }: PointerEvent) => {
      const isGone = type === 'pointerleave' || (pointerType === 'touch' && buttons === 0);
      const isOnButton = target instanceof Element && target.closest('[data-control]') !== null;
      this.pointer = isOnButton && !isGone ? { at: { x, y }, isDown: buttons === 1 } : undefined;
      if (this.setMoods()) redraw();
    };
    for (const type of POINTER_EVENTS) root.addEventListener(type, follow);
  }

  /** A button that is not wanted is hidden until it is, so that a move seldom paints one. */
  show({ controls, frame, room }: View, edition: number): void {
    const { ratio } = frame.viewport;
    const isStale =
      frame.viewport !== this.painted?.viewport ||
      edition !== this.painted.edition ||
      room !== this.painted.room;
    for (const { button, atlases } of this.drawn.values()) {
      button.visible = false;
      if (!isStale) continue;
      button.destroy({ children: true });
      for (const atlas of atlases.values()) atlas.destroy();
    }
    if (isStale) this.drawn.clear();
    this.painted = { viewport: frame.viewport, edition, room };
    for (const control of controls) {
      const key = [
        control.action.label,
        control.look,
        control.box.form,
        control.box.width,
        control.box.height,
      ].join();
      const drawn = this.drawn.get(key) ?? this.build(control, ratio, room);
      drawn.control = control;
      drawn.button.visible = true;
      drawn.button.position.set(snap(control.box.x, ratio), snap(control.box.y, ratio));
      this.drawn.set(key, drawn);
    }
    this.setMoods();
  }

  /** Lights the button under the pointer, and says whether any changed. */
  private setMoods(): boolean {
    let hasChanged = false;
    for (const drawn of this.drawn.values()) {
      const { control, button } = drawn;
      const isUnder = button.visible && this.pointer && contains(control.box, this.pointer.at);
      const touched = this.pointer?.isDown ? 'pressed' : 'hover';
      const mood = !isEnabled(control.action) ? 'disabled' : isUnder ? touched : 'default';
      hasChanged ||= button.state !== mood;
      if (!drawn.atlases.has(mood)) paint(drawn, mood);
      button.setState(mood);
    }
    return hasChanged;
  }

  private build(control: Control, ratio: number, room: Room): Drawn {
    // FancyButton resets the anchor of its views, so each sprite stands in a container of its own.
    const button = new FancyButton({
      defaultView: new Container(),
      hoverView: new Container(),
      pressedView: new Container(),
      disabledView: new Container(),
    });
    button.zIndex = DEPTH.control;
    return { control, atlases: new Map(), ratio, room, button: this.layer.addChild(button) };
  }
}

function paint({ control, button, atlases, ratio, room }: Drawn, mood: ButtonMood): void {
  const atlas = new Atlas(
    [buttonPicture({ ...control, label: control.action.label, icon: control.action.icon ?? 'play' }, mood)],
    ratio,
    room,
  );
  atlases.set(mood, atlas);
  button[`${mood}View`]?.addChild(atlas.sprite(0, control.box));
}

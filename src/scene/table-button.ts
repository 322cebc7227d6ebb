import { FancyButton } from '@pixi/ui';
import { Sprite, Text, type Texture } from 'pixi.js';
import { BUTTON_STATES, type ButtonState, buttonColours, buttonFace, buttonIcon } from '../art/button';
import { SANS, SERIF } from '../art/fonts';
import { themeOf } from '../art/picture';
import type { Room } from '../contract/looks';
import type { Control } from '../layout/controls';
import type { Point, Rect } from '../layout/geometry';
import { Atlas } from './atlas';

const STACKED = { icon: 21, iconY: -8, labelY: 13 };
const LONE_ICON = 17;
const SMALLEST_LETTERS = 11;
/** The clear space at the two ends of a row, together. */
const ROW_PADDING = 10;
const DISABLED_ALPHA = 0.45;

/** The size of the icon, and where it and the label stand from the button's centre. */
interface Legend {
  readonly iconSize: number;
  readonly iconAt: Point;
  readonly label?: Text;
  readonly labelAt: Point;
}

/** Makes a button for each control. Their pictures share the atlas, which is the caller's to destroy. */
export function makeButtons(controls: readonly Control[], ratio: number, room: Room) {
  const designs = controls.map((control) => {
    const { action, look, box } = control;
    const colours = buttonColours(themeOf(room), look);
    const legend = legendOf(control, colours.text, ratio);
    const faces = BUTTON_STATES.map((state) => buttonFace(box, look, state));
    return { box, legend, pictures: [...faces, buttonIcon(action.icon, legend.iconSize, colours.icon)] };
  });
  const atlas = new Atlas(
    designs.flatMap(({ pictures }) => pictures),
    ratio,
    room,
  );
  const textures = [...atlas.textures];
  const buttons = designs.map(
    ({ box, legend, pictures }) => new TableButton(box, legend, textures.splice(0, pictures.length), ratio),
  );
  return { buttons, atlas };
}

/** One of the table's buttons, with its label, its icon and a face for each state. */
export class TableButton extends FancyButton {
  constructor(box: Rect, { iconAt, label, labelAt }: Legend, textures: readonly Texture[], ratio: number) {
    const [defaultView, hoverView, pressedView, icon] = textures.map(
      (texture) => new Sprite({ texture, scale: 1 / ratio, roundPixels: true }),
    );
    super({
      defaultView,
      hoverView,
      pressedView,
      icon,
      text: label,
      // The button sets these scales again at each change of state.
      defaultIconScale: 1 / ratio,
      defaultTextScale: { x: label?.scale.x ?? 1, y: 1 },
      iconOffset: sinking(iconAt),
      textOffset: sinking(labelAt),
      // A face is larger than its box by its glow. A label that is wider than the box is shrunk to fit.
      padding: (defaultView.width - box.width) / 2 + 1,
      anchor: 0.5,
    });
  }

  /** The twin's real button takes the pointer, so the state is told and not heard. */
  show(isEnabled: boolean, touch: ButtonState): void {
    if (this.enabled !== isEnabled) this.enabled = isEnabled;
    this.alpha = isEnabled ? 1 : DISABLED_ALPHA;
    if (isEnabled) this.setState(touch);
  }
}

const sinking = ({ x, y }: Point) => ({ default: { x, y }, pressed: { x, y: y + 1 } });

function legendOf({ action, look, box }: Control, fill: string, resolution: number): Legend {
  const centre = { x: 0, y: 0 };
  if (box.form === 'icon') return { iconSize: LONE_ICON, iconAt: centre, labelAt: centre };
  const font = box.form === 'row' && look === 'brass' ? SERIF : SANS;
  const label = new Text({
    text: action.label,
    style: { ...font, fill, padding: 2 },
    resolution,
    roundPixels: true,
  });
  if (box.form === 'stack') {
    label.style.fontSize = box.height < 50 ? 11 : 12;
    return {
      iconSize: STACKED.icon,
      iconAt: { x: 0, y: STACKED.iconY },
      label,
      labelAt: { x: 0, y: STACKED.labelY },
    };
  }
  const size = rowLetterSize(action.label, look, box);
  const iconSize = size + 4;
  const gap = size / 2;
  const space = box.width - iconSize - gap - ROW_PADDING;
  label.style.fontSize = size;
  // A long label is set smaller first, and only then narrower.
  if (label.width > space) label.style.fontSize = Math.max(SMALLEST_LETTERS, (size * space) / label.width);
  label.width = Math.min(label.width, space);
  return {
    iconSize,
    iconAt: { x: -(label.width + gap) / 2, y: 0 },
    label,
    labelAt: { x: (iconSize + gap) / 2, y: 0 },
  };
}

function rowLetterSize(label: string, look: Control['look'], { width, height }: Rect): number {
  if (height < 30) return 12;
  if (look === 'brass') return label.length > 11 ? 14 : 19;
  return width < 100 && label.length > 5 ? 13 : 15;
}

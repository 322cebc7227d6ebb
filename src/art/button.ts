import type { ActionButton } from '../contract/action';
import type { IconName } from '../contract/icon';
import { apart, type Brush, blend, fill, type Picture, shade, stroke, traceBox } from './picture';
import { paintIcon } from './signs';
import { faded, type Theme } from './theme';

type Look = ActionButton['look'];

/** A disabled button is the default one, faded. */
export const BUTTON_STATES = ['default', 'hover', 'pressed'] as const;
export type ButtonState = (typeof BUTTON_STATES)[number];

const CLEAR = 'transparent';
const looksIn = (theme: Theme) => ({
  plain: { top: CLEAR, foot: CLEAR, edge: CLEAR, glow: CLEAR, icon: theme.inlay, text: theme.text },
  boxed: {
    top: theme.buttonTop,
    foot: theme.buttonFoot,
    edge: faded(theme.inlay, 0.25),
    glow: faded(theme.shadow, 0.33),
    icon: theme.inlay,
    text: theme.text,
  },
  lit: {
    top: theme.litTop,
    foot: theme.litFoot,
    edge: faded(theme.litEdge, 0.75),
    glow: faded(theme.litGlow, 0.38),
    icon: theme.litIcon,
    text: theme.textLoud,
  },
  brass: {
    top: theme.primaryTop,
    foot: theme.primaryFoot,
    edge: faded(theme.metalShine, 0.6),
    glow: faded(theme.metalLight, 0.5),
    icon: theme.engraving,
    text: theme.engraving,
  },
});
const washesIn = (theme: Theme): Record<ButtonState, string> => ({
  default: CLEAR,
  hover: faded(theme.highlight, 0.09),
  pressed: faded(theme.shadow, 0.18),
});

export const buttonColours = (theme: Theme, look: Look) => looksIn(theme)[look];

/** A button without its icon and its label. */
export function buttonFace(
  { width, height }: { width: number; height: number },
  look: Look,
  state: ButtonState,
): Picture {
  const box = { width, height, corner: Math.min(9, height / 4) };
  const paint = (brush: Brush) => {
    const colours = buttonColours(brush.theme, look);
    traceBox(brush, box);
    apart(brush, () => {
      shade(brush, colours.glow, 12);
      fill(brush, blend(brush.createLinearGradient(0, 0, 0, height), colours.top, colours.foot));
    });
    fill(brush, washesIn(brush.theme)[state]);
    traceBox(brush, box, 0.5);
    stroke(brush, colours.edge, 1);
  };
  return { width, height, bleed: 14, paint };
}

export const buttonIcon = (name: IconName | undefined, size: number, colour: string): Picture => ({
  width: size,
  height: size,
  bleed: 0,
  paint: (brush) => name && paintIcon(brush, name, size / 2, size / 2, size, colour),
});

import { sans, serif } from './fonts';
import { apart, type Brush, blend, fill, type Picture, shade, stroke, traceBox } from './picture';
import { paintIcon } from './signs';
import { faded, type Theme } from './theme';

export interface ButtonFace {
  readonly label: string;
  readonly icon: string;
  readonly look: keyof ReturnType<typeof looksIn>;
  readonly box: { readonly width: number; readonly height: number; readonly form: 'row' | 'stack' | 'icon' };
}

export type ButtonMood = 'default' | 'hover' | 'pressed' | 'disabled';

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
const washesIn = (theme: Theme): Record<ButtonMood, string> => ({
  default: CLEAR,
  hover: faded(theme.highlight, 0.09),
  pressed: faded(theme.shadow, 0.18),
  disabled: CLEAR,
});

export function buttonPicture(face: ButtonFace, mood: ButtonMood): Picture {
  const { width, height } = face.box;
  const box = { width, height, corner: Math.min(9, height / 4) };
  const paint = (brush: Brush) => {
    const look = looksIn(brush.theme)[face.look];
    brush.globalAlpha = mood === 'disabled' ? 0.45 : 1;
    traceBox(brush, box);
    apart(brush, () => {
      shade(brush, look.glow, 12);
      fill(brush, blend(brush.createLinearGradient(0, 0, 0, height), look.top, look.foot));
    });
    fill(brush, washesIn(brush.theme)[mood]);
    traceBox(brush, box, 0.5);
    stroke(brush, look.edge, 1);
    brush.translate(width / 2, height / 2 + (mood === 'pressed' ? 1 : 0));
    paintLegend(brush, face);
  };
  return { width, height, bleed: 14, paint };
}

function rowLetterSize({ label, look, box }: ButtonFace): number {
  if (box.height < 30) return 12;
  if (look === 'brass') return label.length > 11 ? 14 : 19;
  return box.width < 100 && label.length > 5 ? 13 : 15;
}

function paintLegend(brush: Brush, face: ButtonFace): void {
  const { label, icon, look, box } = face;
  const colours = looksIn(brush.theme)[look];
  brush.fillStyle = colours.text;
  brush.textAlign = 'center';
  if (box.form === 'icon') {
    paintIcon(brush, icon, 0, 0, 17, colours.icon);
    return;
  }
  if (box.form === 'stack') {
    brush.font = sans(box.height < 50 ? 11 : 12);
    brush.fillText(label, 0, 17, box.width - 2);
    paintIcon(brush, icon, 0, -8, 21, colours.icon);
    return;
  }
  const size = rowLetterSize(face);
  brush.font = look === 'brass' ? serif(size) : sans(size);
  const iconSize = size + 4;
  const gap = size / 2;
  const space = box.width - iconSize - gap - 10;
  // A long label is set smaller first, and only then narrower.
  const fitting = Math.max(11, Math.min(size, (size * space) / brush.measureText(label).width));
  brush.font = look === 'brass' ? serif(fitting) : sans(fitting);
  const textWidth = Math.min(brush.measureText(label).width, space);
  brush.fillText(label, (iconSize + gap) / 2, Math.round(fitting * 0.34), space);
  paintIcon(brush, icon, -(textWidth + gap) / 2, 0, iconSize, colours.icon);
}

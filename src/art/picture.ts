import type { Room } from '../contract/looks';
import { ROOM_COLOURS } from './rooms';
import type { Theme } from './theme';
import { THEME } from './theme';

/** It carries the colours of the room that it paints for. */
export type Brush = CanvasRenderingContext2D & { readonly theme: Theme };

export const themeOf = (room: Room): Theme => ({ ...THEME, ...ROOM_COLOURS[room] });

/** A canvas held in memory outlives the loss of the GPU, which would wipe an accelerated one. */
export function brushOn(canvas: HTMLCanvasElement, room: Room): Brush {
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot paint on a canvas.');
  return Object.assign(context, { theme: themeOf(room) });
}

/** Something to paint in CSS pixels, from (0, 0). Glows and shadows may spill `bleed` beyond its box. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly bleed: number;
  readonly paint: (brush: Brush) => void;
}

export interface CardShape {
  readonly width: number;
  readonly height: number;
  readonly corner: number;
}

export function apart(brush: Brush, paint: () => void): void {
  brush.save();
  paint();
  brush.restore();
}

/** Canvas shadows ignore the transform, so they are scaled here. */
export function shade(brush: Brush, colour: string, blur: number, drop = 0): void {
  const { a, b } = brush.getTransform();
  const ratio = Math.hypot(a, b);
  brush.shadowColor = colour;
  brush.shadowBlur = blur * ratio;
  brush.shadowOffsetY = drop * ratio;
}

export function traceBox(brush: Brush, { width, height, corner }: CardShape, inset = 0): void {
  brush.beginPath();
  brush.roundRect(inset, inset, width - 2 * inset, height - 2 * inset, Math.max(corner - inset, 1));
}

export function traceCircle(brush: Brush, x: number, y: number, radius: number): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
}

export function fill(brush: Brush, style: string | CanvasGradient): void {
  brush.fillStyle = style;
  brush.fill();
}

export function stroke(brush: Brush, style: string | CanvasGradient, width: number): void {
  brush.strokeStyle = style;
  brush.lineWidth = width;
  brush.stroke();
}

/** Spreads colours evenly along a gradient. */
export function blend(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

export function clipOutside(brush: Brush, { width, height, corner }: CardShape): void {
  brush.beginPath();
  brush.rect(-width, -height, 3 * width, 3 * height);
  brush.roundRect(0, 0, width, height, corner);
  brush.clip('evenodd');
}

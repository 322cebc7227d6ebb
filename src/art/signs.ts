import shapes from '../../assets/generated/shapes.json';
import type { IconName } from '../contract/icon';
import type { Suit } from '../engine/card';
import { apart, type Brush, fill, stroke, traceCircle } from './picture';

const SPADES = 3;

/** Half of each suit's width, as a share of its height. */
export const SUIT_REACH = [0.48, 0.4, 0.4, 0.405];

/** A suit sign about its centre. A negative size stands it on its head. */
export function paintSuit(
  brush: Brush,
  suit: Suit,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  apart(brush, () => {
    brush.translate(x, y);
    brush.scale((Math.abs(size) / 1000) * (suit === SPADES ? 1.14 : 1), size / 1000);
    brush.fillStyle = colour;
    brush.fill(new Path2D(suitPath(suit)));
  });
}

/** The club's crest: the four suits in a double ring. */
export function paintCrest(brush: Brush, x: number, y: number, radius: number, colour: string): void {
  traceCircle(brush, x, y, radius);
  stroke(brush, colour, Math.max(1, radius / 24));
  traceCircle(brush, x, y, radius * 0.9);
  stroke(brush, colour, Math.max(0.5, radius / 48));
  for (const [quarter, suit] of [3, 1, 0, 2].entries()) {
    const dx = Math.sin((quarter * Math.PI) / 2);
    const dy = -Math.cos((quarter * Math.PI) / 2);
    paintSuit(brush, suit, x + dx * radius * 0.47, y + dy * radius * 0.47, radius * 0.46, colour);
  }
  traceCircle(brush, x, y, radius * 0.045);
  fill(brush, colour);
}

/** A suit sign's path, about its centre on a grid of 1,200. */
export const suitPath = (suit: Suit): string => shapes.suits[suit];

/** The paths of a Lucide icon, on a grid of 24. */
export const iconPaths = (name: IconName): readonly string[] => shapes.icons[name];

export function paintIcon(
  brush: Brush,
  name: IconName,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  apart(brush, () => {
    brush.translate(x - size / 2, y - size / 2);
    brush.scale(size / 24, size / 24);
    Object.assign(brush, { strokeStyle: colour, lineWidth: 1.75, lineCap: 'round', lineJoin: 'round' });
    for (const path of iconPaths(name)) brush.stroke(new Path2D(path));
  });
}

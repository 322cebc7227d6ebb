import type { Card } from '../engine/card';
import { clamp, type Point, type Rect } from '../layout/geometry';
import { type Curve, pointOn } from '../layout/thread-curve';
import type { View } from '../layout/view';
import { numberText } from '../words/figures';
import { type Child, html, icon, place, svg } from './dom';
import { glyph } from './glyphs';

function coinAt({ x, y }: Point, size: number, content: Child, isLater = false): HTMLElement {
  const coin = html('span', { class: isLater ? 'coin later' : 'coin' }, content);
  Object.assign(coin.style, { left: `${x}px`, top: `${y}px` });
  coin.style.setProperty('--coin', `${size}px`);
  return coin;
}

function dashedPlace(box: Rect, card: Card, number: number): HTMLElement {
  const element = html('div', { class: 'dashed-place' }, glyph(card), html('b', {}, numberText(number)));
  place(element, box);
  return element;
}

function arrowAlong(curve: Curve, size: number): SVGElement {
  const start = curve[0];
  const end = curve[3];
  const before = pointOn(curve, 0.96);
  const degrees = (Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI;
  const [a, b, c, d] = curve.map(({ x, y }) => `${x} ${y}`);
  return svg(
    'svg',
    {},
    svg('path', { class: 'shaft', d: `M${a}C${b} ${c} ${d}`, 'stroke-width': size / 8 }),
    svg('circle', { cx: start.x, cy: start.y, r: size / 5 }),
    svg('path', { d: 'M6 0L-10 8V-8Z', transform: `translate(${d}) rotate(${degrees}) scale(${size / 26})` }),
  );
}

/** The coach's signs over the cards: a plan's numbers, a losing move's arrow, a trap's lock, and where spent cards went. Its words say the same. */
export class Annotations {
  readonly element = html('div', { class: 'annotations', 'aria-hidden': 'true' });
  private drawn = '';

  show({ coaching, frame, pan }: View): void {
    const { threads, firstNumber = 1, arrow, lock, places = [] } = coaching;
    this.element.style.translate = `${-pan}px`;
    const numbers = threads.flatMap(({ number }) => number ?? []);
    const key = JSON.stringify([numbers, firstNumber, arrow, lock, places]);
    if (key === this.drawn) return;
    this.drawn = key;
    const size = clamp(frame.card.width * 0.33, 12, 30);
    this.element.replaceChildren(
      ...(arrow ? [arrowAlong(arrow, size)] : []),
      ...(lock ? [coinAt(lock, size, icon('lock'))] : []),
      ...places.map(({ box, card, number }) => dashedPlace(box, card, number)),
      ...numbers.map((point, index) =>
        coinAt(point, Math.max(size, 23), numberText(firstNumber + index), index > 0),
      ),
    );
  }
}

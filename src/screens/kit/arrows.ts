import { centreOf, type Rect } from '../../layout/geometry';

const WAYS: Partial<Record<string, { axis: 'x' | 'y'; sign: number }>> = {
  ArrowLeft: { axis: 'x', sign: -1 },
  ArrowRight: { axis: 'x', sign: 1 },
  ArrowUp: { axis: 'y', sign: -1 },
  ArrowDown: { axis: 'y', sign: 1 },
};

/** Controls that have no use of their own for the arrows. */
const STOPS = 'button:enabled, a, [type="checkbox"]';

/** How much worse a step aside is than one ahead. */
const ASIDE = 3;

const halfOf = (box: Rect, axis: 'x' | 'y'): number => (axis === 'x' ? box.width : box.height) / 2;

function nearest(from: Element, within: Element, key: string): HTMLElement | undefined {
  const way = WAYS[key];
  if (!way) return undefined;
  const { axis, sign } = way;
  const start = from.getBoundingClientRect();
  const across = axis === 'x' ? 'y' : 'x';
  const ahead = [...within.querySelectorAll<HTMLElement>(STOPS)].flatMap((element) => {
    const box = element.getBoundingClientRect();
    const along = (centreOf(box)[axis] - centreOf(start)[axis]) * sign;
    const aside = Math.abs(centreOf(box)[across] - centreOf(start)[across]);
    const gap = Math.max(0, aside - Math.max(halfOf(box, across), halfOf(start, across)));
    const isAhead = box.width > 0 && along > Math.max(halfOf(start, axis), halfOf(box, axis));
    return isAhead ? [{ element, distance: along - halfOf(box, axis) + ASIDE * gap + aside / 100 }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance).at(0)?.element;
}

/** A sheet opens with the focus on its body, where an arrow that has nothing to scroll finds a control. */
function firstIn(body: Element, key: string): HTMLElement | undefined {
  const way = WAYS[key];
  if (!way || (way.axis === 'y' && body.scrollHeight > body.clientHeight)) return undefined;
  const { top } = body.getBoundingClientRect();
  return [...(body.parentElement ?? body).querySelectorAll<HTMLElement>(STOPS)].find(
    (element) => element.getBoundingClientRect().top >= top,
  );
}

/** An arrow on a control takes the focus to the nearest one that way. Where there is none, it scrolls. */
export function followArrow(event: KeyboardEvent & { currentTarget: Element }): void {
  const { target, currentTarget, key } = event;
  if (!(target instanceof Element) || event.altKey || event.ctrlKey || event.metaKey) return;
  // What is scrolled out of sight lies behind the heading and the foot, and comes before them.
  const next = target.matches(STOPS)
    ? (nearest(target, target.closest('.body') ?? currentTarget, key) ?? nearest(target, currentTarget, key))
    : target.matches('.body') && firstIn(target, key);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** Runs in the page, and lists what is clipped, overlapped or out of reach on the screen that is in front. */
export function findUnreachable() {
  const front = document.querySelector('dialog[open]') ?? document.body;
  const faults = [];
  const fault = (element, what) =>
    faults.push(
      `${what}: ${element.ariaLabel ?? (element.textContent.slice(0, 40) || element.outerHTML.slice(0, 60))}`,
    );
  // A board that is pulled up covers the table on purpose.
  const isUnderBoard = (element) =>
    !!document.querySelector('[aria-expanded="true"]') && !!element.closest('#root');
  const isShown = (element) =>
    element.checkVisibility() &&
    !element.closest('.unseen, .safe-area, [data-unseen], [inert]') &&
    !isUnderBoard(element);
  const shown = (selector) => [...front.querySelectorAll(selector)].filter(isShown);
  const fits = (box, within = { left: 0, top: 0, right: innerWidth, bottom: innerHeight }) =>
    box.left > within.left - 1 &&
    box.top > within.top - 1 &&
    box.right < within.right + 1 &&
    box.bottom < within.bottom + 1;
  const cross = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const scrollerOf = (element) =>
    element &&
    (/auto|scroll/.test(getComputedStyle(element).overflowY) ? element : scrollerOf(element.parentElement));

  // What scrolls passes under a bar that sticks.
  const barOf = (element) =>
    element && (getComputedStyle(element).position === 'sticky' ? element : barOf(element.parentElement));
  const layerOf = (element) => barOf(element) ?? scrollerOf(element);

  // A sheet's own buttons need no scrolling.
  for (const element of shown('.sheet > .actions > *, header .close, [role="status"] p, .plate'))
    if (!fits(element.getBoundingClientRect())) fault(element, 'off the screen');
  for (const element of shown('.sheet, .body, .panel, .parts, .plan, .set-up-panel'))
    if (element.scrollWidth > element.clientWidth + 1) fault(element, 'too wide');

  for (const body of shown('.body'))
    if (body.clientHeight < Math.min(body.scrollHeight, 44)) fault(body, 'squeezed');
  for (const line of shown('[role="status"] p'))
    if (
      shown('.controls > *').some((control) =>
        cross(control.getBoundingClientRect(), line.getBoundingClientRect()),
      )
    )
      fault(line, 'on a button');

  // Where spaced capitals wrap, Chromium gives the end of the line a second box.
  const isOneLine = (a, b) => a.node === b.node && a.top === b.top;
  // A word too long for its room is broken and not clipped, which is right only where hyphens are asked for.
  const hasBrokenWord = (node) =>
    getComputedStyle(node.parentElement).hyphens !== 'auto' &&
    [...node.data.matchAll(/[\p{Script=Latin}\p{Script=Cyrillic}]{2,}/gu)].some(({ index, 0: word }) => {
      const range = document.createRange();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return (
        new Set([...range.getClientRects()].filter(({ width }) => width > 2).map(({ top }) => top)).size > 1
      );
    });
  // What overflows a scroller's top can never be scrolled to.
  const isAboveTop = (box, scroller) =>
    scroller && box.top + box.height / 4 < scroller.getBoundingClientRect().top - scroller.scrollTop;
  const texts = [];
  const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (!node.data.trim() || !isShown(parent) || parent.closest('.controls, option, textarea')) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    // A player's long name may end in an ellipsis, and then no more of it is drawn than its box holds.
    const isShortened = parent.matches('bdi') && getComputedStyle(parent).textOverflow === 'ellipsis';
    const drawn = isShortened ? parent : range;
    const box = drawn.getBoundingClientRect();
    const holder = parent.closest('button, td, .entry small, .plate, .body, .panel, .coach');
    const across = {
      ...(holder?.getBoundingClientRect().toJSON() ?? { left: 0, right: innerWidth }),
      top: box.top,
      bottom: box.bottom,
    };
    if (!fits(box, across)) fault(parent, 'clipped');
    if (isAboveTop(box, scrollerOf(parent))) fault(parent, 'above the top');
    if (range.getClientRects().length > 1 && hasBrokenWord(node)) fault(parent, 'broken');
    // The box of a line is taller than its letters.
    for (const { left, right, top, bottom, height } of drawn.getClientRects())
      texts.push({ node, parent, left, right, top: top + height / 4, bottom: bottom - height / 4 });
  }
  for (const [index, text] of texts.entries())
    if (
      texts
        .slice(0, index)
        .some(
          (other) =>
            cross(text, other) && !isOneLine(text, other) && layerOf(text.parent) === layerOf(other.parent),
        )
    )
      fault(text.parent, 'overlapped');

  // These words are no text nodes. A list may show any of its values, and its arrow takes some of its room.
  const ruler = document.createElement('canvas').getContext('2d');
  for (const field of shown('select, [placeholder]')) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    const isList = field.matches('select');
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    ruler.font = font;
    const words = isList ? [...field.options].map(({ text }) => text) : [field.placeholder];
    const width = Math.max(...words.map((each) => ruler.measureText(each).width));
    if (width > room - (isList ? 16 : 0) + 1) fault(field, isList ? 'cut value' : 'cut placeholder');
  }

  // An offer or the coach's card may have to stand on cards, and the keys still reach those.
  for (const element of shown('button, a, input, select, textarea')) {
    if (scrollerOf(element.parentElement)) element.scrollIntoView({ block: 'center', inline: 'nearest' });
    const box = element.getBoundingClientRect();
    const x = box.x + box.width / 2;
    const y = box.y + box.height / 2;
    const hit = document.elementFromPoint(x, y);
    const isCard = element.matches('[data-pile] *');
    if (!element.contains(hit) && !(isCard && hit?.closest('.controls > :nth-child(7), .coach')))
      fault(element, 'out of reach');
    else if (!element.matches('textarea') && !fits(box)) fault(element, 'cut by the edge');
  }
  return [...new Set(faults)];
}

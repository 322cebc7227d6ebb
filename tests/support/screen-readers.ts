// The events that a browser makes up when a screen reader presses a button. Those of Chromium, Firefox and
// WebKit are as recorded from an AT-SPI action.
const pair = (pointer, click) => [
  ['pointerdown', { ...pointer, buttons: 1 }],
  ['mousedown', { buttons: 1 }],
  ['pointerup', pointer],
  ['mouseup', {}],
  ['click', { ...pointer, ...click }],
];

export const PRESSES = {
  Chromium: pair(
    { pointerId: 1, pointerType: 'mouse', isPrimary: true, pressure: 0 },
    { detail: 1, buttons: 1 },
  ),
  Firefox: [
    ['mousedown', { detail: 1 }],
    ['mouseup', { detail: 1 }],
    ['click', { pointerId: 0, pointerType: '', detail: 1 }],
  ],
  'a browser that names no pointer': pair(
    { pointerId: 0, pointerType: '', isPrimary: true, pressure: 0 },
    { detail: 1 },
  ),
  WebKit: [
    ['mousedown', {}],
    ['mouseup', {}],
    ['click', { pointerId: -1, pointerType: '', detail: 0 }],
  ],
  iOS: pair({ pointerId: 2, pointerType: 'touch', isPrimary: true, width: 0, height: 0 }, { detail: 1 }),
};

export const pressWith = (events) => (locator) =>
  locator.evaluate((element, all) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const where = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true };
    element.focus();
    for (const [type, details] of all)
      element.dispatchEvent(
        new (type.startsWith('mouse') ? MouseEvent : PointerEvent)(type, { ...where, ...details }),
      );
  }, events);

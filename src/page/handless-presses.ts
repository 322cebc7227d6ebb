/** A click belongs to a press that ended this recently. */
const CLICK_MS = 400;

const handless = new WeakSet<Event>();

/** Whether a click comes from a key or a screen reader, and not from a finger or a mouse. */
export const isHandless = (click: MouseEvent): boolean => click.detail === 0 || handless.has(click);

/**
 * For a screen reader's press a browser makes up pointer events, and then a click. This keeps those events from
 * the table and marks the click, so it must listen before anything else.
 */
export function hearHandlessPresses(): void {
  let hover: PointerEvent | undefined;
  let press: { readonly isMadeUp: boolean; endedAt: number } | undefined;

  // Chromium presses a mouse that never came there, and iOS a finger of no size. Others name no pointer, or send none.
  const isMadeUp = ({ pointerType, pressure, width, height, clientX, clientY }: PointerEvent) => {
    const hasCome = hover && Math.hypot(hover.clientX - clientX, hover.clientY - clientY) < 2;
    return (
      pointerType === '' || (pressure === 0 && (pointerType === 'mouse' ? !hasCome : width * height < 1))
    );
  };
  const listen = (
    type: `pointer${'over' | 'move' | 'down' | 'up' | 'cancel'}` | 'click',
    hear: (event: PointerEvent) => void,
  ) => window.addEventListener(type, (event) => hear(event as PointerEvent), true);

  for (const type of ['pointerover', 'pointermove'] as const)
    listen(type, (event) => {
      hover = event;
    });
  listen('pointerdown', (event) => {
    press = { isMadeUp: isMadeUp(event), endedAt: Number.POSITIVE_INFINITY };
    if (press.isMadeUp) event.stopImmediatePropagation();
  });
  for (const type of ['pointerup', 'pointercancel'] as const)
    listen(type, (event) => {
      if (press) press.endedAt = event.timeStamp;
      if (press?.isMadeUp) event.stopImmediatePropagation();
    });
  listen('click', (event) => {
    if (!press || press.isMadeUp || event.timeStamp - press.endedAt > CLICK_MS) handless.add(event);
    press = undefined;
  });
}

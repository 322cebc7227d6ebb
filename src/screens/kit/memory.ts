// What a screen remembers while another lies over it, and through a reload.

import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { screenEntryOf } from '../../app/stack';
import { useClub } from './context';

/** `useState`, kept in the screen's entry of the stack. The value must be JSON. */
export function useMemory<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const { state, dispatch } = useClub();
  const kept = screenEntryOf(state)?.memory[name] as Value | undefined;
  return [kept ?? initial, (value) => dispatch({ type: 'remember', values: { [name]: value } })];
}

interface Place {
  readonly page?: string;
  readonly scroll: number;
  /** Which of the screen's buttons had the focus, or -1. */
  readonly focus: number;
}

const SCROLL_ENDS_MS = 200;

const bodyOf = (dialog: Element | null) => dialog?.querySelector<HTMLElement>('.body');
const buttonsOf = (dialog: Element | null) => [...(dialog?.querySelectorAll('button') ?? [])];

/** Puts the scroll and the focus back as they were. Gives the handlers that note them. */
export function usePlace(dialog: RefObject<HTMLDialogElement | null>) {
  const [place, remember] = useMemory<Place | null>('place', null);
  const toRestore = useRef(place);
  const timer = useRef<number | undefined>(undefined);

  // A screen's contents may come late, so it is tried each time that they grow.
  useLayoutEffect(() => {
    const element = dialog.current;
    const restore = () => {
      const body = bodyOf(element);
      const wanted = toRestore.current;
      if (!body || !wanted || body.dataset.page !== wanted.page) return;
      body.scrollTop = wanted.scroll;
      buttonsOf(element)[wanted.focus]?.focus({ preventScroll: true });
    };
    const contents = new MutationObserver(restore);
    if (element && toRestore.current) contents.observe(element, { childList: true, subtree: true });
    restore();
    return () => contents.disconnect();
  }, [dialog]);
  useEffect(() => () => clearTimeout(timer.current), []);

  const record = () => {
    clearTimeout(timer.current);
    const body = bodyOf(dialog.current);
    if (!body?.isConnected || toRestore.current) return;
    const focus = buttonsOf(dialog.current).indexOf(document.activeElement as HTMLButtonElement);
    remember({ page: body.dataset.page, scroll: body.scrollTop, focus });
  };
  const leaveToPlayer = () => {
    toRestore.current = null;
  };
  return {
    onPointerDownCapture: leaveToPlayer,
    onKeyDownCapture: leaveToPlayer,
    onWheelCapture: leaveToPlayer,
    onScrollCapture() {
      clearTimeout(timer.current);
      timer.current = window.setTimeout(record, SCROLL_ENDS_MS);
    },
    /** A click on a button may lead to another screen. */
    onClickCapture({ target }: MouseEvent) {
      leaveToPlayer();
      if (target instanceof Element && target.closest('button')) record();
    },
  };
}

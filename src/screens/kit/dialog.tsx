import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Command, openSheet } from '../../play/command';
import { type Sheet, screenNameOf, sheetBeneath } from '../../play/sheet';
import { say } from '../../words/say';
import { followArrow } from './arrows';
import { useClub } from './context';
import { Actions, Icon, Send } from './parts';

const focusBody = (dialog: Element | null) =>
  dialog?.querySelector<HTMLElement>('.body')?.focus({ preventScroll: true });

function useClosing(): Command {
  const { sheet, game } = useClub().state;
  return openSheet(sheetBeneath(sheet, game));
}

/** A native modal dialog, which is open for as long as it is drawn. */
export function Dialog({ sheet, children }: { sheet: Sheet; children: ComponentChildren }) {
  const { dispatch } = useClub();
  const closing = useClosing();
  const dialog = useRef<HTMLDialogElement>(null);
  const isPressOutside = useRef(false);
  const close = () => dialog.current?.isConnected && dispatch(closing);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // On Close, where the browser puts it, the focus would leave the keys nothing to scroll.
    if (!element?.querySelector('[autofocus]')) focusBody(element);
    // Closing gives the focus back to where it was, and mere removal would not.
    return () => element?.close();
  }, []);
  useLayoutEffect(() => {
    // The focused control may just have gone.
    if (document.activeElement === document.body) focusBody(dialog.current);
  });
  return (
    <dialog
      ref={dialog}
      data-sheet={sheet.name}
      data-screen={screenNameOf(sheet)}
      aria-labelledby="sheet-title"
      onKeyDown={followArrow}
      onCancel={close}
      // A phone's back gesture can close a dialog without `cancel`.
      onClose={close}
      onPointerDown={({ target }) => {
        isPressOutside.current = target === dialog.current;
      }}
      onClick={({ target }) => isPressOutside.current && target === dialog.current && close()}
    >
      {children}
    </dialog>
  );
}

interface PaperProps {
  title: string;
  /** Stands beside the heading. */
  tabs?: ComponentChildren;
  /** Answers something that was done in the sheet. */
  remark?: string;
  /** These stay in sight, however the body is scrolled. */
  actions?: ComponentChildren;
  /** A body of another name starts at its top. */
  page?: string;
  children: ComponentChildren;
}

/** What every sheet has: a heading, a way to close it, a body that scrolls, and a line for remarks. */
export function Paper({ title, tabs, remark, actions, page, children }: PaperProps) {
  return (
    <div class="sheet">
      <header>
        <h2 id="sheet-title">{title}</h2>
        {tabs}
        <Send class="close" aria-label={say('close')} command={useClosing()}>
          <Icon name="x" />
        </Send>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div key={page} class="body" tabIndex={0}>
        {children}
      </div>
      <p class="remark" role="alert">
        {remark}
      </p>
      {actions && <Actions>{actions}</Actions>}
    </div>
  );
}

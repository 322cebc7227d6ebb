import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BACK } from '../../activities/activity';
import { actionForReport } from '../../app/actions';
import { describeReport } from '../../app/report';
import { screenOf } from '../../app/stack';
import type { Screen } from '../../contract/screen';
import { isQuestion, publicNameOf } from '../../contract/screen';
import { say } from '../../words/say';
import { followArrow } from './arrows';
import { useClub } from './context';
import { usePlace } from './memory';
import { Actions, Icon, Send } from './parts';

/** A ring round the whole sheet would tell nothing, and a browser draws one wherever a link has opened it. */
const QUIETLY = { preventScroll: true, focusVisible: false };

const focusBody = (dialog: Element | null) => dialog?.querySelector<HTMLElement>('.body')?.focus(QUIETLY);

/** These take the whole window, and the rest are a sheet of paper. */
const WHOLE: readonly Screen['name'][] = [
  'lobby',
  'victory',
  'match',
  'others-match',
  'set-up',
  'screenshot',
];

/** A native modal dialog, which is open for as long as it is drawn. */
export function Dialog({ screen, children }: { screen: Screen; children: ComponentChildren }) {
  const { dispatch, state } = useClub();
  const dialog = useRef<HTMLDialogElement>(null);
  const isPressOutside = useRef(false);
  const isWhole = WHOLE.includes(screen.name);
  const close = () => dialog.current?.isConnected && dispatch(BACK);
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
  const place = usePlace(dialog);
  return (
    <dialog
      ref={dialog}
      data-sheet={screen.name}
      data-screen={publicNameOf(screen)}
      data-whole={isWhole || undefined}
      aria-labelledby="sheet-title"
      // The focus starts on a button, so a screen reader would pass over what is asked.
      aria-describedby={isQuestion(screen) ? 'sheet-body' : undefined}
      onKeyDown={followArrow}
      onCancel={close}
      // A phone's back gesture can close a dialog without `cancel`.
      onClose={close}
      onPointerDown={({ target }) => {
        isPressOutside.current = target === dialog.current;
      }}
      onClick={({ target }) => isPressOutside.current && target === dialog.current && close()}
      {...place}
    >
      {children}
      {isWhole && state.report && <Remark />}
    </dialog>
  );
}

/** Without a `text` of its own it tells the report, since the screen hides the status line. */
function Remark({ text }: { text?: string }) {
  const { report } = useClub().state;
  const action = !text && report && actionForReport(report);
  return (
    <p class="remark" role="alert">
      {text || (report && describeReport(report))}
      {action && (
        <Send class="minor" command={action.command}>
          {action.label}
        </Send>
      )}
    </p>
  );
}

interface PaperProps {
  title: string;
  /** Stands before the heading. */
  lead?: ComponentChildren;
  /** Stands beside the heading. */
  tabs?: ComponentChildren;
  /** Answers something that was done in the sheet. */
  remark?: string;
  /** These stay in sight, however the body is scrolled. */
  actions?: ComponentChildren;
  /** A body of another name has a scroll of its own. */
  page?: string;
  children: ComponentChildren;
}

/** What every sheet has: a heading, a way to close it, a body that scrolls, and a line for remarks. */
export function Paper({ title, lead, tabs, remark, actions, page, children }: PaperProps) {
  const screen = screenOf(useClub().state);
  const isAsking = !!screen && isQuestion(screen);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // This sheet may have taken the place of one that had the focus, as when its code has come.
    if (document.activeElement === document.body) body.current?.focus(QUIETLY);
  }, []);
  return (
    <div class="sheet">
      <header>
        {lead}
        <h2 id="sheet-title">{title}</h2>
        {tabs}
        <Send class="close" aria-label={say('close')} command={BACK}>
          <Icon name="x" />
        </Send>
      </header>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's controls. */}
      <div
        key={page}
        ref={body}
        class="body"
        id="sheet-body"
        role="group"
        // A question's body describes its dialog, and a name would be read in place of its text.
        aria-labelledby={isAsking ? undefined : 'sheet-title'}
        data-page={page}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
      >
        {children}
      </div>
      <Remark text={remark} />
      {actions && <Actions>{actions}</Actions>}
    </div>
  );
}

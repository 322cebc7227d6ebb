import { localDate } from '../../club/evening';
import type { View } from '../../layout/view';
import type { Command, Dispatch } from '../../play/command';
import type { Sheet } from '../../play/sheet';
import { button, type Child, html } from '../dom';

/** What sheets need of the browser beyond commands. */
export interface Errands {
  readonly bookFiles: { export(): Promise<void>; import(file: File): Promise<void>; erase(): Promise<void> };
  readonly addressOf: (fragment: string) => string;
  readonly share: (text: string, isLink: boolean) => Promise<'shared' | 'copied' | 'failed'>;
  readonly reloadPrivately: (isPrivate: boolean) => void;
}

export interface SheetContext extends Errands {
  readonly view: View;
  readonly dispatch: Dispatch;
}

/** What a sheet holds. The dialog adds the heading and the way to close it. */
export interface Content {
  readonly title: string;
  /** Stands beside the heading. */
  readonly tabs?: Child;
  readonly body: readonly Child[];
}

export const today = (): string => localDate(new Date());

export const openSheet = (sheet: Sheet | null): Command => ({ type: 'sheet', sheet });

export const noted = (label: string, note?: string): HTMLElement =>
  html('span', {}, label, note && ' ', note && html('small', {}, note));

/** A button that sends one command. */
export const sending = (
  { dispatch }: SheetContext,
  attributes: Parameters<typeof button>[0],
  command: Command,
  ...children: Child[]
) => button(attributes, () => dispatch(command), ...children);

export const actions = (...buttons: Child[]): HTMLElement => html('div', { class: 'actions' }, ...buttons);

export const figure = (value: string | number, label: string): HTMLElement =>
  html('p', {}, html('b', {}, value.toLocaleString('en')), ` ${label}`);

import type { Dispatch } from '../../play/command';
import type { View } from '../../present/view';
import type { Child } from '../dom';

export interface SheetContext {
  readonly view: View;
  readonly dispatch: Dispatch;
}

/** What a sheet holds. The dialog adds the heading and the way to close it. */
export interface Content {
  readonly title: string;
  readonly body: readonly Child[];
}

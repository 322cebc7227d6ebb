import type { Summary } from '../book/book';
import type { OtherItem } from '../record/other-items';

/** What another device has added to the store, in the little that the state needs of it. */
export interface Arrival {
  readonly open: readonly { readonly id: string; readonly savedAt: number }[];
  readonly summaries: readonly Summary[];
  readonly otherItems: readonly OtherItem[];
}

import type { Summary } from '../book/book';
import type { OtherItem } from '../record/other-items';
import type { GameRecord } from '../record/record-schema';

/** What another device has added to the store, in the little that the state needs of it. */
export interface Arrival {
  readonly open: readonly Pick<GameRecord, 'id' | 'newTurns' | 'acts'>[];
  readonly summaries: readonly Summary[];
  readonly otherItems: readonly OtherItem[];
}

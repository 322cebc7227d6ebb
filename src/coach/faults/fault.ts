import type { Card } from '../../engine/card';

/** Something that some moves spoiled. It is a fact of them that does not hold of the better plan. */
export type MoveFault =
  /** The plan puts `child` on `parent`, which lay exposed until `card` covered it or it went to a cell. */
  | { readonly kind: 'covered-place'; readonly card: Card; readonly parent: Card; readonly child: Card }
  | { readonly kind: 'removed-place'; readonly parent: Card; readonly child: Card }
  /** With it, the run from `other`, which the plan moves, has `count` cards, and there is room to move `limit`. */
  | {
      readonly kind: 'too-long';
      readonly card: Card;
      readonly other: Card;
      readonly count: number;
      readonly limit: number;
    }
  /** It was built on `other`, which the plan moves first. */
  | { readonly kind: 'pinned'; readonly card: Card; readonly other: Card }
  /** It went to a cell while it fitted on `parent`, where the plan puts it. */
  | { readonly kind: 'parked'; readonly card: Card; readonly parent: Card }
  /** It went home, and `child` had no other parent. */
  | { readonly kind: 'rushed'; readonly card: Card; readonly child: Card }
  /** Its foundation needs it next, and `count` cards lie on it: more than before, or fewer but more than there is room for. */
  | { readonly kind: 'buried' | 'undug'; readonly card: Card; readonly count: number }
  /** Room was spent to free it, which the plan does not. `count` cards lie on the `next` of its suit. */
  | { readonly kind: 'chased'; readonly card: Card; readonly next: Card; readonly count: number }
  /** These went to cells, and had nowhere to go from there. */
  | { readonly kind: 'stranded'; readonly cards: readonly Card[] }
  /** It took an empty column, had nowhere to go from there, and was not built on. */
  | { readonly kind: 'plugged'; readonly card: Card; readonly isKing: boolean }
  /** It took a cell or an empty column, and the plan uncovers `parent` for it. */
  | { readonly kind: 'place-near'; readonly card: Card; readonly parent: Card; readonly isCell: boolean }
  /** It stayed in a cell, nothing came of that, and the plan leaves it where it was. */
  | { readonly kind: 'needless'; readonly card: Card };

import type { Review } from '../../activities/review/review';
import './marks.css';
import { useMemo } from 'preact/hooks';
import { bookmarksOf } from '../../record/bookmarks';
import { type Step, stepTo } from '../../record/move-tree';
import { say } from '../../words/say';
import { Icon } from '../kit/parts';

const ICONS = { fatal: 'x', only: 'star', costly: 'chart-line', bookmark: 'bookmark' } as const;

/** The sign of a key move or a bookmark. A word always goes with it somewhere. */
export function Sign({ kind }: { kind: keyof typeof ICONS }) {
  return (
    <span class="sign" data-kind={kind}>
      <Icon name={ICONS[kind]} />
    </span>
  );
}

/** The name of each bookmark, under the step that ends its turn. Null stands for the deal. */
export function useBookmarks({ game, tree }: Review): ReadonlyMap<Step | null, string> {
  return useMemo(() => {
    const marked = new Map<Step | null, string>();
    for (const { turn, name } of bookmarksOf(game)) {
      const end = tree.ends.get(turn);
      if (end) marked.set(stepTo(tree.main, end) ?? null, name || say('mark-bookmark'));
    }
    return marked;
  }, [game, tree]);
}

import type { Review } from '../../play/mode';
import './marks.css';
import { useMemo } from 'preact/hooks';
import { bookmarksOf } from '../../club/bookmarks';
import type { Step } from '../../club/move-tree';
import { say } from '../../words/say';
import { Icon } from '../parts';

const ICONS = { fatal: 'x', only: 'star', costly: 'chart-line', bookmark: 'bookmark' };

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
    const steps = [tree.main, ...tree.branches.map((branch) => branch.steps)].flat();
    return new Map(
      bookmarksOf(game).map(({ turn, name }) => [
        steps.findLast((step) => step.turn === turn) ?? null,
        name || say('mark-bookmark'),
      ]),
    );
  }, [game, tree]);
}

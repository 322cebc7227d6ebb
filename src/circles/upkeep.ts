// Which files a member puts and deletes, so that the box holds all of their posts in few files.
//
// A new post goes into a file of its own, which is all that the others must fetch that day. Once a week is over,
// its posts are folded into one file. Each member's weeks begin on another day, so the folds do not come together.

import { dayNumber } from '../formats/date';
import { inSlices } from '../sync/slices';
import { MOST_POSTS, type Post, printOf, slotOf } from './posts';
import type { FileEntry } from './verified';

const WEEK = 7;

export interface Upkeep {
  /** Each is the contents of one file. */
  readonly puts: readonly Post[][];
  readonly deletes: readonly string[];
}

interface Shelf {
  /** Its posts belong in one file. */
  readonly isFolded: boolean;
  readonly posts: Post[];
}

/** The member's own posts come first, since a reader shows no result without them. */
function shelvesOf(posts: readonly Post[], key: string, today: string): Shelf[] {
  const shift = Number.parseInt(key.slice(0, 4), 16);
  const weekOf = (date: string) => Math.floor((dayNumber(date) + shift) / WEEK);
  const shelves = new Map<number | 'member', Shelf>();
  for (const post of posts) {
    const name = post.kind === 'member' ? post.kind : weekOf(post.date);
    const shelf = shelves.get(name) ?? { isFolded: name === 'member' || name < weekOf(today), posts: [] };
    shelf.posts.push(post);
    shelves.set(name, shelf);
  }
  return [...shelves.values()];
}

/**
 * `files` are the member's own, and `posts` all that stands of theirs, also from their other devices. A file
 * counts only if it was signed with all of `keys`, so that readers learn that those are one member's.
 */
export function upkeepFor(
  posts: readonly Post[],
  files: Readonly<Record<string, FileEntry>>,
  keys: readonly string[],
  today: string,
): Upkeep {
  // In one order on every device, so that two which have made the same fold keep the same one.
  const names = Object.keys(files).sort();
  const usable = names.filter((name) => keys.every((key) => files[name].keys.includes(key)));
  const fileWith = (prints: readonly string[]) =>
    usable.find((name) => prints.every((print) => files[name].prints.includes(print)));
  const puts: Post[][] = [];
  const kept = new Set<string>();
  for (const shelf of shelvesOf(posts, keys.toSorted()[0], today)) {
    const inOrder = shelf.posts.toSorted((a, b) => (slotOf(a) < slotOf(b) ? -1 : 1));
    const bundles = inSlices(inOrder, shelf.isFolded ? MOST_POSTS : 1);
    const missing = bundles.filter((bundle) => {
      const name = fileWith(bundle.map(printOf));
      if (name) kept.add(name);
      return !name;
    });
    puts.push(...inSlices(missing.flat(), MOST_POSTS));
  }
  return { puts, deletes: names.filter((name) => !kept.has(name)) };
}

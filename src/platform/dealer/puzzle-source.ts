import '../../activities/late';
import address from '../../../assets/puzzles.json?url';
import { type PuzzleVisit, visitTo } from '../../activities/puzzle/visit';
import { type Bus, until } from '../../app/bus';
import { puzzleFor } from '../../puzzles/choosing';
import type { Collection } from '../../puzzles/collection';
import type { Puzzle, PuzzleChoice } from '../../puzzles/puzzle';
import { hasWarmedUp } from '../../puzzles/rating';
import type { Occasion } from '../../tables/dealing';

let collection: Collection | undefined;

async function fetchCollection(): Promise<Collection> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The puzzles came with status ${response.status}.`);
  return response.json();
}

export async function fetchVisit(bus: Bus, choice: PuzzleChoice, occasion: Occasion): Promise<PuzzleVisit> {
  const puzzle = await fetchPuzzle(bus, choice, occasion);
  return visitTo(puzzle, occasion.id, choice, !hasWarmedUp(bus.state().otherItems));
}

/** Chooses a puzzle, once the collection has come and the player's earlier tries are known. Rejects if it will not come. */
export async function fetchPuzzle(bus: Bus, choice: PuzzleChoice, occasion: Occasion): Promise<Puzzle> {
  collection ??= await fetchCollection();
  if (choice.by !== 'lesson') await until(bus, (state) => state.hasReadOtherItems);
  return puzzleFor(choice, collection, bus.state().otherItems, occasion);
}

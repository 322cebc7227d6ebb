import * as v from 'valibot';
import { historyOf } from '../engine/history';
import { makeBoard, parseBoard } from '../formats/board';
import { parseJson } from '../formats/json';
import { makeMoves, replay } from '../formats/notation';
import type { Sitting } from '../play/mode';
import { sittingAt } from '../play/sitting';
import type { Device } from './device';

const KEY = 'puzzle';

/** The puzzle is written whole, so that a reload needs no collection. A change to a sitting's fields needs a new `shape`. */
const NoteSchema = v.object({
  shape: v.literal(1),
  erasures: v.nullable(v.string()),
  sitting: v.custom<Omit<Sitting, 'history' | 'hand' | 'knowledge' | 'ways'>>(
    (value) => value instanceof Object,
  ),
  board: v.string(),
  moves: v.array(v.string()),
  cursor: v.number(),
});

export function writePuzzleNote({ tab, news }: Device, sitting: Sitting | null): void {
  if (!sitting) {
    tab.remove(KEY);
    return;
  }
  const { history, hand, knowledge, ways, ...rest } = sitting;
  const note: v.InferOutput<typeof NoteSchema> = {
    shape: 1,
    erasures: news.latest('erased'),
    sitting: rest,
    board: makeBoard(history.start),
    moves: makeMoves(
      history.start,
      history.turns.flatMap(({ moves }) => moves),
    ),
    cursor: history.cursor,
  };
  tab.set(KEY, JSON.stringify(note));
}

export function readPuzzleNote({ tab, news }: Device): Sitting | undefined {
  const note = v.safeParse(NoteSchema, parseJson(tab.get(KEY)));
  if (!note.success || note.output.erasures !== news.latest('erased')) return undefined;
  const { sitting, board, moves, cursor } = note.output;
  try {
    const start = parseBoard(board);
    const puzzle = { ...sitting.puzzle, start };
    const history = historyOf(start, replay(start, moves).turns);
    return {
      ...sittingAt(puzzle, sitting.id, sitting.asked),
      ...sitting,
      puzzle,
      history: { ...history, cursor: Math.min(cursor, history.cursor) },
    };
  } catch {
    // A damaged note must not keep the table from being laid.
    return undefined;
  }
}

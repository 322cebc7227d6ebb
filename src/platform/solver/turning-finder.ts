import { examinedIn } from '../../activities/review/review';
import type { Bus } from '../../app/bus';
import { screenOf } from '../../app/stack';
import type { State } from '../../app/state';
import type { Summary } from '../../book/book';
import { isCostly, recentGames } from '../../book/costliest-habit';
import { resultsOf } from '../../book/statistics';
import { lessonOf } from '../../coach/examine';
import { type Knowledge, withAnswer } from '../../coach/knowledge';
import { isHome } from '../../engine/pile';
import { makeBoard } from '../../formats/board';
import { turningId } from '../../puzzles/own';
import type { Game } from '../../record/game';
import type { Turning } from '../../record/other-items';
import { FORMAT_VERSION } from '../../record/record-schema';
import { SolverClient, type SolverReply } from './client';

type Solver = Pick<SolverClient, 'ask' | 'terminate'>;

/** Finds the turning point that a review of the game would open on. Undefined if the solver failed. */
async function examine(game: Game, solver: Solver): Promise<Turning['point'] | undefined> {
  const examined = examinedIn(game);
  let knowledge: Knowledge = new Map();
  let working = lessonOf(knowledge, examined);
  while (working.kind === 'question') {
    const { question } = working;
    const answer = await new Promise<SolverReply>((resolve) => solver.ask(question, resolve));
    if (typeof answer === 'string') return undefined;
    knowledge = withAnswer(knowledge, question, answer);
    working = lessonOf(knowledge, examined);
  }
  if (!working.result) return null;
  const { kind, line, from, to, chances, habit } = working.result;
  const { positions, moves } = examined.lines[line];
  const left = kind === 'left' ? 0 : (chances[to] ?? 0);
  return {
    move: from + 1,
    board: makeBoard(positions[to]),
    cards: moves.slice(from, to).flatMap(({ card, to: pile }) => (isHome(pile) ? [] : [card])),
    cost: Math.max(Math.round(100 * ((chances[from] ?? 0) - left)) / 100, 0),
    ...(habit && { habit }),
  };
}

/** The screens that show what is found. */
function isWanted(state: State): boolean {
  const screen = screenOf(state);
  const isShown = screen?.name === 'puzzles' || (screen?.name === 'book' && screen.part === 'progress');
  return isShown && state.hasReadOtherItems;
}

const gamesToExamine = ({ book }: State): Summary[] =>
  book ? recentGames(resultsOf(book, Date.now())).filter(isCostly).reverse() : [];

/** Examines the recent games that were lost or needed help, the latest first. It has a worker of its own. */
export function findTurnings(
  bus: Bus,
  gameById: (id: string) => Promise<Game | undefined>,
  makeSolver: () => Solver = () => new SolverClient(),
): void {
  let isBusy = false;
  let done: unknown[] = [];
  const work = async () => {
    const solver = makeSolver();
    for (const { id, table, result } of gamesToExamine(bus.state())) {
      if (!isWanted(bus.state())) break;
      if (bus.state().otherItems.has(turningId(id))) continue;
      const game = await gameById(id);
      const point = game ? await examine(game, solver) : null;
      // The book may have been erased meanwhile.
      if (point === undefined || !bus.state().book?.games.has(id)) break;
      const isLost = result.outcome === 'lost';
      const stamp = { version: FORMAT_VERSION, id: turningId(id), at: result.at } as const;
      bus.dispatch({
        type: 'other-items',
        otherItems: [{ kind: 'turning', ...stamp, game: id, table, isLost, point }],
      });
    }
    solver.terminate();
    isBusy = false;
    // More games may have come meanwhile.
    follow(bus.state());
  };
  const follow = (state: State) => {
    const sources = [state.book, isWanted(state)];
    if (isBusy || sources.every((source, index) => source === done[index])) return;
    done = sources;
    if (!isWanted(state)) return;
    isBusy = true;
    void work();
  };
  bus.subscribe(follow);
  follow(bus.state());
}

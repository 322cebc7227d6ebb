import type { Bus } from '../../app/bus';
import { overlayOf, screenOf } from '../../app/stack';
import type { State } from '../../app/state';
import type { Summary } from '../../book/book';
import { factOf, type Knowledge, lineOf, withAnswer } from '../../coach/knowledge';
import { rewindStep } from '../../coach/outlook';
import { positionAt } from '../../engine/history';
import { makeBoard } from '../../formats/board';
import { makeMove } from '../../formats/notation';
import { mistakeId } from '../../puzzles/own';
import { atTurn, type Game } from '../../record/game';
import type { Mistake } from '../../record/other-items';
import { FORMAT_VERSION } from '../../record/record-schema';
import { SolverClient, type SolverReply } from './client';

/** Finds the move that lost a game, by halving its line as Rewind does. Undefined if the solver failed. */
async function examine(game: Game, solver: SolverClient): Promise<Mistake['found'] | undefined> {
  const { history } = game;
  let knowledge: Knowledge = new Map();
  for (;;) {
    const step = rewindStep(knowledge, history);
    if (step.kind !== 'question') {
      const position = positionAt(history, step.cursor);
      const saving = lineOf(factOf(knowledge, position))?.at(0);
      if (step.kind !== 'found' || !saving) return null;
      return {
        board: makeBoard(position),
        fatal: makeMove(position, step.move),
        saving: makeMove(position, saving),
      };
    }
    const answer = await new Promise<SolverReply>((resolve) => solver.ask(step.question, resolve));
    if (typeof answer === 'string') return undefined;
    knowledge = withAnswer(knowledge, step.question, answer);
  }
}

const lostGames = ({ book }: State): Summary[] =>
  [...(book?.games.values() ?? [])]
    .filter(({ result }) => result.outcome === 'lost')
    .sort((a, b) => b.result.at - a.result.at);

/** Turns lost games into puzzles, the latest first, while the player is among the puzzles. It has a worker of its own. */
export function findMistakes(bus: Bus, gameById: (id: string) => Promise<Game | undefined>): void {
  let isBusy = false;
  let done: unknown[] = [];
  const isWanted = (state: State) =>
    state.hasReadOtherItems && (screenOf(state)?.name === 'puzzles' || overlayOf(state)?.kind === 'puzzle');
  const work = async () => {
    const solver = new SolverClient();
    for (const { id, table, result } of lostGames(bus.state())) {
      if (!isWanted(bus.state())) break;
      const game = !bus.state().otherItems.has(mistakeId(id)) && (await gameById(id));
      if (!game) continue;
      const found = await examine(atResultTurn(game), solver);
      // The book may have been erased meanwhile.
      if (found === undefined || !bus.state().book?.games.has(id)) break;
      bus.dispatch({
        type: 'other-items',
        otherItems: [
          {
            kind: 'mistake',
            version: FORMAT_VERSION,
            id: mistakeId(id),
            at: result.at,
            game: id,
            table,
            found,
          },
        ],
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
    isBusy = true;
    done = sources;
    void work();
  };
  bus.subscribe(follow);
  follow(bus.state());
}

const atResultTurn = (game: Game): Game => atTurn(game, game.result?.turn ?? game.place.tip);

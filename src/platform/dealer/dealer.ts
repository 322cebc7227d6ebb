import { EMPTY_BOOK } from '../../book/book';
import { carriedTables } from '../../book/histories';
import { resultsOf } from '../../book/statistics';
import { nextOfTour, openTourGame, tourOf } from '../../book/tour';
import { deal as dealNumber } from '../../engine/deal';
import { localDate } from '../../formats/date';
import type { Bus } from '../../play/bus';
import { until } from '../../play/bus';
import type { Report } from '../../play/event';
import type { State } from '../../play/state';
import type { PuzzleRequest } from '../../puzzles/puzzle';
import { isOpen, isSameEvening } from '../../record/attempt';
import type { Game } from '../../record/game';
import { isNumbered, seriesOf } from '../../record/table';
import type { JournaledStore } from '../../storage/journaled-store';
import { dealFor, type Occasion } from '../../tables/dealing';
import { dealAfter, isCharted, isKnownLost } from '../../tables/known-deals';
import {
  type AnyRequest,
  lostDeal,
  newTable,
  type SealedRequest,
  type TableRequest,
} from '../../tables/request';
import type { SolverClient, SolverReply } from '../solver/client';
import { draw, freshId } from './random';

const SHUFFLES_TRIED = 3;

const occasion = (state?: State): Occasion => ({
  id: freshId(),
  date: Date.now(),
  today: localDate(new Date()),
  draw,
  tourAfter: (deal) =>
    nextOfTour(
      tourOf(resultsOf(state?.book ?? EMPTY_BOOK, Date.now()), state ? carriedTables(state.otherItems) : []),
      deal,
    ),
});

/** For a table that nobody asked for. It may be a newcomer's first, so it is an easy one. */
export const anyGame = (): Game => dealFor(newTable({ by: 'lot', kind: 'easy' }), occasion()).game;

/** Brings each table that is requested, or says why it cannot. The solver checks those that are not known. */
export function runDealer(bus: Bus, solver: Pick<SolverClient, 'ask'>, store: JournaledStore): void {
  const { state, dispatch, subscribe } = bus;

  async function bringSealed(request: SealedRequest): Promise<void> {
    const source = await import('./sealed-source').catch(() => undefined);
    if (state().request !== request) return;
    if (source) await source.openSealed(bus, request, store);
    else dispatch({ type: 'report', report: { kind: 'unfetched', request } });
  }

  /** The Tour's next table follows from the book, which is read only when it is wanted. */
  async function bringTour(request: TableRequest, after?: number): Promise<void> {
    await until(bus, ({ book, hasReadOtherItems }) => !!book && hasReadOtherItems);
    if (state().request !== request) return;
    const begun = after === undefined && openTourGame([state().game, ...state().aside]);
    if (begun) dispatch({ type: 'resume', game: begun });
    else take(request, SHUFFLES_TRIED);
  }

  async function bringPuzzle(request: PuzzleRequest): Promise<void> {
    const puzzle = await import('./puzzle-source')
      .then(({ fetchPuzzle }) => fetchPuzzle(bus, request.choice, occasion()))
      .catch(() => undefined);
    if (state().request !== request) return;
    dispatch(
      puzzle
        ? { type: 'pose', puzzle, id: freshId(), asked: request.choice }
        : { type: 'report', report: { kind: 'unfetched', request } },
    );
  }

  function take(request: TableRequest, shufflesLeft: number): void {
    const { game, fault } = dealFor(request, occasion(state()));
    const { table, history } = game;
    const { rules } = history.start;
    const number = isNumbered(table) ? table.deal : undefined;
    const refuse = (deal: number) => {
      const lost = { ...seriesOf(rules), deal };
      const report = (next: number) =>
        dispatch({ type: 'report', report: { kind: 'lost-deal', ...lostDeal(lost, request.use, next) } });
      // Of a variant's deals little is known, so the next is offered only once it is proved.
      const tryAfter = (last: number) => {
        const next = dealAfter(last, lost);
        if (lost.kind !== 'variant') return report(next);
        solver.ask({ position: dealNumber(next, rules), mode: 'fast' }, (answer) =>
          typeof answer === 'string' || answer.kind === 'winnable' ? report(next) : tryAfter(next),
        );
      };
      tryAfter(deal);
    };
    const bring = (warning?: Report) => {
      if (request.use === 'review')
        dispatch({ type: 'review', game, isPlaying: false, step: Number.MAX_SAFE_INTEGER });
      else
        dispatch(
          request.use === 'replay' ? { type: 'review', game, isPlaying: !fault } : { type: 'seat', game },
        );
      const report: Report | undefined = fault ? { kind: 'fault', fault } : warning;
      if (report) dispatch({ type: 'report', report });
    };

    const onAnswer = (answer: SolverReply) => {
      if (state().request !== request) return;
      const verdict = typeof answer === 'string' ? undefined : answer.kind;
      if (verdict === 'winnable') bring();
      else if (number && verdict && request.table.by === 'lot') take(request, shufflesLeft);
      else if (number && verdict === 'lost') refuse(number);
      else if (!number && (verdict === 'lost' || (verdict && shufflesLeft > 1)))
        take(request, shufflesLeft - 1);
      else bring({ kind: 'unchecked' });
    };

    const begun = [state().game, ...state().aside].find(
      (other) => isOpen(other) && isSameEvening(other, game),
    );
    const needsNoCheck = number
      ? isCharted(number, rules)
      : request.table.by === 'board' || state().settings.allowsUnchecked;
    if (begun && request.use !== 'replay' && request.use !== 'review')
      dispatch({ type: 'resume', game: begun });
    else if (request.use === 'practice' && number && isKnownLost(number, rules)) bring({ kind: 'hopeless' });
    else if (number && isKnownLost(number, rules)) refuse(number);
    else if (needsNoCheck) bring();
    else solver.ask({ position: history.start, mode: 'fast' }, onAnswer);
  }

  async function bringAny(request: AnyRequest): Promise<void> {
    if (request.use === 'puzzle') await bringPuzzle(request);
    else if ('sealed' in request) await bringSealed(request);
    else if (request.table.by === 'tour') await bringTour(request, request.table.after);
    else take(request, SHUFFLES_TRIED);
  }

  let taken: AnyRequest | null = null;
  subscribe(({ request }) => {
    const isNew = request !== taken;
    taken = request;
    if (!request || !isNew) return;
    bringAny(request).catch((error) => {
      // The start waits for a link's table, so even a bug must end the request.
      if (state().request === request) dispatch({ type: 'report', report: { kind: 'unopened' } });
      throw error;
    });
  });
}

import { canReview } from '../../activities/all';
import type { Bus } from '../../app/bus';
import { until } from '../../app/bus';
import { fateOfLastGame } from '../../app/changing-games';
import type { Command } from '../../app/command';
import type { Report } from '../../app/report';
import type { State } from '../../app/state';
import { gamesInHand } from '../../app/state';
import { EMPTY_BOOK } from '../../book/book';
import { carriedTables } from '../../book/histories';
import { isNewcomer } from '../../book/newcomer';
import { resultsOf } from '../../book/statistics';
import { nextOfTour, openTourGame, tourOf } from '../../book/tour';
import type { SolverFailure } from '../../contract/table-view';
import { deal } from '../../engine/deal';
import { takesBack } from '../../engine/move';
import type { Position } from '../../engine/position';
import type { Question, Verdict } from '../../engine/verdict';
import { localDate } from '../../formats/date';
import type { Puzzle, PuzzleChoice, PuzzleRequest } from '../../puzzles/puzzle';
import { isOnLadder } from '../../record/attempt';
import type { Game } from '../../record/game';
import type { NumberedTable } from '../../record/table';
import { rulesAt } from '../../record/table';
import type { JournaledStore } from '../../storage/journaled-store';
import type { Check } from '../../tables/checking';
import { SHUFFLES_TRIED, stepFor } from '../../tables/checking';
import type { Occasion, ProgressDeal } from '../../tables/dealing';
import { dealFor } from '../../tables/dealing';
import { dealAfter, drawDeal } from '../../tables/known-deals';
import type {
  AnyRequest,
  MatchRequest,
  SealedRequest,
  TableChoice,
  TableRequest,
} from '../../tables/request';
import { isSealed, lostDeal, newTable, waitsForBook } from '../../tables/request';
import type { SolverClient, SolverReply } from '../solver/client';
import { draw, freshId } from './random';

function occasion(state?: State): Occasion {
  const date = Date.now();
  const results = () => resultsOf(state?.book ?? EMPTY_BOOK, date);
  return {
    id: freshId(),
    date,
    today: localDate(new Date(date)),
    draw,
    tourAfter: (deal) => nextOfTour(tourOf(results(), state ? carriedTables(state.otherItems) : []), deal),
  };
}

/** For a table that nobody asked for. It may be a newcomer's first, so it is an easy one, and the next ones suit the player. */
export function anyGame(): Game {
  const easy = { kind: 'easy', deal: drawDeal({ kind: 'easy' }, draw), via: 'rated' } as const;
  return dealFor(newTable({ by: 'number', ...easy }), occasion()).game;
}

/** Nothing, where the collection or its code would not come. */
export const puzzleBy = (bus: Bus, choice: PuzzleChoice): Promise<Puzzle | undefined> =>
  import('./puzzle-source')
    .then(({ fetchPuzzle }) => fetchPuzzle(bus, choice, occasion()))
    .catch(() => undefined);

/** The way in which a choice depends on the player's progress, if it does. */
function progressWayOf({ by }: TableChoice, state: State): 'rated' | 'ladder' | undefined {
  if (by === 'rated' || by === 'ladder') return by;
  const isNew = () => isNewcomer(resultsOf(state.book ?? EMPTY_BOOK, Date.now()), state.otherItems);
  return by === 'default' && isNew() ? 'rated' : undefined;
}

/** The game that is gone on with, in place of the next of the Tour or the Ladder. */
function begunGameFor(choice: TableChoice, state: State): Game | undefined {
  const games = gamesInHand(state);
  if (choice.by === 'ladder') return games.find(isOnLadder);
  return choice.by === 'tour' && choice.after === undefined ? openTourGame(games) : undefined;
}

/** Brings each table that is requested, or says why it cannot. It does the waiting, and `stepFor` the deciding. */
export class Dealer {
  private taken: AnyRequest | null = null;

  constructor(
    private readonly bus: Bus,
    private readonly solver: Pick<SolverClient, 'ask'>,
    private readonly store: JournaledStore,
  ) {
    bus.subscribe(({ request }) => this.follow(request));
  }

  private follow(request: AnyRequest | null): void {
    const isNew = request !== this.taken;
    this.taken = request;
    if (!request || !isNew) return;
    this.answer(request).catch((error) => {
      // The start waits for a link's table, so even a bug must end the request.
      if (this.stands(request)) this.report({ kind: 'unopened' });
      throw error;
    });
  }

  private stands(request: AnyRequest): boolean {
    return this.bus.state().request === request;
  }

  private report(report: Report): void {
    this.bus.dispatch({ type: 'report', report });
  }

  private answer(request: AnyRequest): Promise<void> {
    if (request.use === 'puzzle') return this.bringPuzzle(request);
    if (isSealed(request) || request.use === 'match') return this.bringSealed(request);
    if (request.use === 'review' || request.use === 'replay') return this.bringReview(request);
    return waitsForBook(request) ? this.bringByBook(request) : this.bringTable(request);
  }

  private async bringPuzzle(request: PuzzleRequest): Promise<void> {
    const overlay = await import('./puzzle-source')
      .then(({ fetchVisit }) => fetchVisit(this.bus, request.choice, occasion()))
      .catch(() => undefined);
    if (!this.stands(request)) return;
    if (overlay) this.bus.dispatch({ type: 'open-activity', overlay });
    else this.report({ kind: 'unfetched', request });
  }

  private async bringSealed(request: SealedRequest | MatchRequest): Promise<void> {
    const source = await import('./sealed-source').catch(() => undefined);
    if (!this.stands(request)) return;
    if (source) await source.openSealed(this.bus, request, this.store);
    else this.report({ kind: 'unfetched', request });
  }

  private async bringReview(request: TableRequest): Promise<void> {
    if (!canReview()) await import('../../activities/late').catch(() => undefined);
    if (!this.stands(request)) return;
    if (!canReview()) return this.report({ kind: 'unfetched', request });
    await (waitsForBook(request) ? this.bringByBook(request) : this.bringTable(request));
  }

  /** Some tables follow from the book, which is read only when it is wanted. */
  private async bringByBook(request: TableRequest): Promise<void> {
    await until(this.bus, ({ book, hasReadOtherItems }) => !!book && hasReadOtherItems);
    if (!this.stands(request)) return;
    const begun = begunGameFor(request.table, this.bus.state());
    if (begun) return this.bus.dispatch({ type: 'resume', game: begun });
    const way = progressWayOf(request.table, this.bus.state());
    if (!way) return this.bringTable(request);
    const source = await import('./progress-source').catch(() => undefined);
    if (!this.stands(request)) return;
    if (!source) return this.report({ kind: 'unfetched', request });
    await this.bringTable(request, SHUFFLES_TRIED, source.dealByProgress(way, this.bus.state(), occasion()));
  }

  private async bringTable(
    request: TableRequest,
    shufflesLeft = SHUFFLES_TRIED,
    byProgress?: ProgressDeal,
  ): Promise<void> {
    const state = this.bus.state();
    const { game, fault } = dealFor(request, { ...occasion(state), byProgress });
    const { allowsUnchecked } = state.settings;
    const dealing = { request, game, inHand: gamesInHand(state), allowsUnchecked, shufflesLeft };
    let step = stepFor(dealing);
    if (step.kind === 'check') step = stepFor(dealing, await this.check(game.history.start));
    if (!this.stands(request)) return;

    if (step.kind === 'resume') this.bus.dispatch({ type: 'resume', game: step.game });
    if (step.kind === 'deal-again') await this.bringTable(request, step.shufflesLeft);
    if (step.kind === 'refuse') await this.refuse(request, step.lost);
    if (step.kind !== 'bring') return;
    this.bus.dispatch(this.commandToBring(request, game, !fault));
    if (fault) this.report({ kind: 'fault', fault });
    else if (step.warning) this.report({ kind: step.warning });
  }

  private commandToBring(request: TableRequest, game: Game, isWhole: boolean): Command {
    if (request.use === 'review') return { type: 'review', game, step: Number.MAX_SAFE_INTEGER };
    if (request.use === 'replay') return { type: 'review', game, step: 0, isPlaying: isWhole };
    return { type: 'deal', game, last: fateOfLastGame(this.bus.state(), request) };
  }

  /** Of a variant's deals little is known, so the next is offered only once it is proved. */
  private async refuse(request: TableRequest, lost: NumberedTable): Promise<void> {
    let next = dealAfter(lost.deal, lost);
    while (lost.kind === 'variant' && this.stands(request)) {
      const check = await this.check(deal(next, rulesAt(lost)));
      if (check !== 'lost' && check !== 'unknown') break;
      next = dealAfter(next, lost);
    }
    if (this.stands(request)) this.report({ kind: 'lost-deal', ...lostDeal(lost, request.use, next) });
  }

  private async check(position: Position): Promise<Check> {
    const verdict = (await this.ask({ position, mode: 'fast' })) as Verdict | SolverFailure;
    if (typeof verdict === 'string') return 'failed';
    if (verdict.kind !== 'winnable' || !takesBack(verdict.line)) return verdict.kind;
    const forward = await this.ask({ position, mode: 'forward' });
    const isNeeded = typeof forward !== 'string' && forward.kind === 'way' && forward.way === null;
    return isNeeded ? 'take-back' : 'winnable';
  }

  /** It never resolves if a later question takes the solver first. */
  private ask(question: Question): Promise<SolverReply> {
    return new Promise((resolve) => this.solver.ask(question, resolve));
  }
}

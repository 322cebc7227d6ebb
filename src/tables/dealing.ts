import { deal, dealWith } from '../engine/deal';
import { isWon } from '../engine/position';
import { CLASSIC } from '../engine/rules';
import { BadInput, type Fault, orBadInput } from '../formats/bad-input';
import { makeBoard } from '../formats/board';
import { dayNumber } from '../formats/date';
import { replay } from '../formats/notation';
import type { Rung, Venue } from '../record/attempt';
import { audited } from '../record/audit';
import { atCursor, type Game, newGame } from '../record/game';
import { isNumbered, type NumberedTable, namedRules, rulesAt, seriesOf, type Table } from '../record/table';
import { addMoves } from '../record/turn-tree';
import { eveningDeal } from './evening';
import { drawGraded } from './grades';
import { type Draw, drawDeal, isEasy } from './known-deals';
import type { TableChoice, TableRequest, UndoneLine } from './request';

/** A table that follows from how the player has been doing. One of the Ladder has its `rung`, and the `id` for that. */
export interface ProgressDeal {
  readonly deal: number;
  readonly rung?: Rung;
  readonly id?: string;
  /** The rung's table was looked at, and then played in another game. */
  readonly hasBeenTried?: boolean;
}

/** What dealing needs from outside. `today` is the date on the player's calendar. */
export interface Occasion {
  readonly id: string;
  readonly date: number;
  readonly today: string;
  readonly draw: Draw;
  /** The Tour's next table, after a given one or after the last that was played. */
  readonly tourAfter: (deal?: number) => number;
  /** It is there for `rated` and `ladder`, and for a newcomer's `default`. */
  readonly byProgress?: ProgressDeal;
}

/** The game that a request asks for. `fault` is set when its moves stop short at an illegal one. */
export function dealFor(request: TableRequest, occasion: Occasion): { game: Game; fault?: Fault } {
  const { use, table: choice } = request;
  const table = tableFor(choice, occasion);
  const start =
    choice.by === 'board'
      ? choice.start
      : isNumbered(table)
        ? deal(table.deal, rulesAt(table))
        : dealWith(occasion.draw);
  const { turns, after, fault } = replay(start, request.moves ?? []);
  const plain = newGame({
    id: request.id ?? occasion.byProgress?.id ?? occasion.id,
    date: occasion.date,
    table,
    start,
    given: turns,
  });
  const undone = !fault && request.undone;
  const whole = undone ? orBadInput(() => withUndone(plain, undone)) : plain;
  const dealt = whole instanceof BadInput ? plain : whole;
  // Tomorrow has already come somewhere, but no later evening has.
  const isEarly = table.kind === 'evening' && dayNumber(table.date) > dayNumber(occasion.today) + 1;
  const isPractice = dealt.isPractice || isEarly || use === 'practice' || use === 'guide';
  return {
    game: {
      ...(use === 'study' && isWon(after) ? atCursor(dealt, 0) : dealt),
      isPractice,
      isGuided: use === 'guide',
      ...(request.rival && { rival: request.rival }),
      ...(request.help && { help: request.help }),
      ...(occasion.byProgress?.rung && { rung: occasion.byProgress.rung }),
      ...(occasion.byProgress?.hasBeenTried && { help: ['restart'] }),
    },
    fault: whole instanceof BadInput ? whole.fault : fault,
  };
}

const numberedTable = (choice: NumberedTable): NumberedTable => ({
  ...(choice.kind === 'easy' && isEasy(choice.deal) ? { kind: choice.kind } : seriesOf(rulesAt(choice))),
  deal: choice.deal,
  ...(choice.kind !== 'variant' && choice.kind !== 'hard' && choice.via && { via: choice.via }),
});

const eveningTable = (date: string): Table => ({ kind: 'evening', deal: eveningDeal(date), date });

export function eveningVenue(date: string): Venue {
  return { table: eveningTable(date), rules: namedRules(CLASSIC) };
}

/** The table that a choice names. Nothing, where that is left to chance or to the day. */
export function venueFor(choice: TableChoice): Venue | undefined {
  switch (choice.by) {
    case 'board':
      return {
        table: { kind: choice.kind },
        rules: namedRules(choice.start.rules),
        board: makeBoard(choice.start),
      };
    case 'number':
      return { table: numberedTable(choice), rules: namedRules(rulesAt(choice)) };
    case 'evening':
      return choice.date ? eveningVenue(choice.date) : undefined;
    default:
      return undefined;
  }
}

function tableFor(choice: TableChoice, occasion: Occasion): Table {
  const { draw, today, tourAfter, byProgress } = occasion;
  switch (choice.by) {
    case 'board':
      return { kind: choice.kind };
    case 'number':
      return numberedTable(choice);
    case 'grade':
      return { kind: 'classic', deal: drawGraded(choice.grade, draw), via: choice.grade };
    case 'rated':
    case 'ladder':
      if (!byProgress) throw new Error('The dealer must choose this table from the book.');
      return { kind: 'classic', deal: byProgress.deal, ...(choice.by === 'rated' && { via: choice.by }) };
    case 'default': {
      const { grade } = choice;
      if (byProgress) return tableFor({ by: 'rated' }, occasion);
      if (grade)
        return tableFor(grade === 'easy' ? { by: 'lot', kind: grade } : { by: 'grade', grade }, occasion);
      return { kind: 'classic', deal: drawDeal({ kind: 'classic' }, draw), via: 'any' };
    }
    case 'tour':
      return { kind: 'classic', deal: tourAfter(choice.after), via: 'tour' };
    case 'evening':
      return eveningTable(choice.date ?? today);
    case 'lot':
      return choice.kind === 'shuffle'
        ? { kind: choice.kind }
        : {
            ...(choice.kind === 'variant' ? seriesOf(rulesAt(choice)) : { kind: choice.kind }),
            deal: drawDeal(choice, draw),
          };
  }
}

/** A link's game with these lines as branches. Throws BadInput at an illegal move. */
function withUndone(game: Game, lines: readonly UndoneLine[]): Game {
  const turns = [...game.turns];
  for (const { from, moves } of lines) addMoves(turns, from, moves);
  return { ...audited({ ...game, turns }), history: game.history };
}

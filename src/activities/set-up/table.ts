import { EMPTY_HAND } from '../../contract/hand';
import type { TableView } from '../../contract/table-view';
import { countMovesMade, positionAt } from '../../engine/history';
import { isWon } from '../../engine/position';
import { say } from '../../words/say';
import { cardsAndHand } from '../hand/view';
import { leftOut } from './draft';
import { solutionOf, stepsOf } from './judging';
import { isAt, type Judging, type SetUp } from './set-up';
import { nameOf } from './wording';

/** The cards keep one size whatever is entered, and a longer column squeezes. */
const TALLEST = 12;

export function setUpTable(setUp: SetUp): TableView {
  const table: TableView = {
    ...cardsAndHand(setUp.cards, EMPTY_HAND),
    ignoresNotation: true,
    marks: {},
    plate: { name: nameOf(setUp), moves: 0, hidesMoves: true },
    caption: { standing: 'open', text: say('set-up') },
    insets: { kind: 'panel', tallest: TALLEST },
  };
  if (isAt(setUp, 'judging')) return judged(setUp, table);
  if (!isAt(setUp, 'entering')) return table;
  const { gap, note } = setUp.stage;
  const isFull = leftOut(setUp.cards).length === 0;
  return { ...table, gap: isFull ? undefined : gap, found: note?.kind === 'spent' ? [note.card] : [] };
}

function judged(setUp: SetUp<Judging>, table: TableView): TableView {
  const { verdict, solverFailure } = setUp.stage;
  const isPending = verdict?.kind === 'winnable' && !solutionOf(setUp);
  const lit = {
    ...table,
    lamp: 'lit',
    outlook: isPending ? undefined : verdict?.kind,
    solverFailure,
  } as const;
  const steps = stepsOf(setUp);
  if (!steps) return lit;
  const position = positionAt(steps);
  return {
    ...lit,
    position,
    isTriumph: isWon(position),
    namesPiles: true,
    marks: { hint: steps.turns.at(steps.cursor)?.moves[0] },
    plate: { ...table.plate, moves: countMovesMade(steps), hidesMoves: false },
  };
}

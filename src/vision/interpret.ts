// Makes one table of all that the namer has seen.

import { type Card, DECK } from '../engine/card';
import { MOST_CELLS } from '../engine/rules';
import { type Assignment, assign, isAtHome, misfitOf, type Problem } from './assignment';
import { type Arrangement, arrangementsOf, cellsAmong } from './cells';
import { choicesOf } from './doubts';
import { withLikeness } from './likeness';
import type { Sighting } from './namer';
import type { Area, Picture } from './picture';
import type { Reading } from './reading';
import { spotOf } from './spots';
import { best } from './sums';
import type { Tableau } from './tableau';

/** What an unseen card costs, where the picture shows the cells and foundations and where it is cropped to the columns. */
const UNSEEN = { shown: { hiddenCost: 7, hiddenTopCost: 4 }, cropped: { hiddenCost: 1, hiddenTopCost: 0 } };
const FEWEST_PLACES_SHOWN = 3;
/** How much, for each card, making one deck of them may cost. */
const MOST_MISFIT = 1.5;

interface Attempt {
  readonly arrangement: Arrangement;
  readonly problem: Problem;
  readonly assignment: Assignment;
}

/** In another game of patience, or a picture of something else, the cards do not add up to one deck. */
function isFreeCell({ problem, assignment }: Attempt): boolean {
  const { cards, heights } = assignment;
  const hidden = DECK.filter((card) => !cards.includes(card) && !isAtHome(heights, card));
  const placed = problem.spots.filter(({ kind }, index) => kind === 'column' && cards[index] !== null);
  return hidden.length <= MOST_CELLS && misfitOf(problem, assignment) < MOST_MISFIT * placed.length;
}

function areaAround(areas: readonly Area[], cardWidth: number): Area {
  const x = Math.min(...areas.map((area) => area.x)) - 0.6 * cardWidth;
  const y = Math.min(...areas.map((area) => area.y)) - 0.4 * cardWidth;
  const right = Math.max(...areas.map((area) => area.x + area.width)) + 0.6 * cardWidth;
  const bottom = Math.max(...areas.map((area) => area.y + area.height)) + 1.1 * cardWidth;
  return { x, y, width: right - x, height: bottom - y };
}

export function interpret(
  picture: Picture,
  { byColumn, elsewhere, others, cardWidth }: Tableau,
): Reading | undefined {
  const columnPiles = byColumn.flatMap((column, pile) => column.map(() => pile));
  if (columnPiles.length === 0) return undefined;
  const sightings = [...byColumn.flat(), ...elsewhere];
  const otherAreas = elsewhere.map(({ area }) => area);
  const unseen = others.length >= FEWEST_PLACES_SHOWN ? UNSEEN.shown : UNSEEN.cropped;

  function attempt(seen: readonly Sighting[], arrangement: Arrangement): Attempt {
    const kinds = [...columnPiles.map(() => 'column' as const), ...arrangement.kinds];
    const problem = { ...unseen, spots: seen.map((sighting, index) => spotOf(sighting, kinds[index])) };
    return { arrangement, problem, assignment: assign(problem) };
  }

  const attempts = arrangementsOf(otherAreas, others).map((arrangement) => attempt(sightings, arrangement));
  const first = best(
    attempts,
    ({ arrangement, assignment }) => -arrangement.cost - assignment.cost,
  ) as Attempt;
  const final = attempt(withLikeness(picture, sightings, first.assignment.cards), first.arrangement);
  if (!isFreeCell(final)) return undefined;

  const { cards, heights } = final.assignment;
  const isInPlay = (card: Card | null) => card !== null && !isAtHome(heights, card);
  const cells = cellsAmong(final.arrangement, otherAreas, (index) =>
    isInPlay(cards[columnPiles.length + index]),
  );
  const piles = [...columnPiles, ...cells];
  const seen = choicesOf(final.problem, final.assignment)
    .map((choices, index) => ({ pile: piles[index], area: sightings[index].area, choices }))
    .filter(({ choices }) => choices.some((card) => card !== null));
  return {
    columns: byColumn.length,
    spots: seen.flatMap(({ pile, ...spot }) => (pile === undefined ? [] : [{ ...spot, pile }])),
    area: areaAround(
      seen.map(({ area }) => area),
      cardWidth,
    ),
  };
}

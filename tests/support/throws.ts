import { deal } from '../../src/engine/deal';
import { movesOfCard, playAll } from '../../src/engine/move';
import { isCell, isHome } from '../../src/engine/pile';
import { isEmpty, pilesOf } from '../../src/engine/position';
import { CLASSIC } from '../../src/engine/rules';
import { isAmong } from '../../src/input/drop';
import { landingPile } from '../../src/input/landing';
import { velocityOf } from '../../src/input/velocity';
import { fit } from '../../src/layout/fit';
import { centreOf, distance, rect } from '../../src/layout/geometry';
import { layout } from '../../src/layout/layout';
import { Solver } from '../../src/solver/solver';
import { seededDraw } from './careless';
import { viewport } from './headless';

const GRIPS = [
  [0.5, 0.5],
  [0.25, 0.3],
  [0.75, 0.75],
];
const LENGTHS = [30, 60, 120];
const FRAME_MS = 8;
const CLEAR = 8;

/** The weights in input/aim.ts were chosen on deals 1-30, so they are measured on others. */
const FIRST_UNSEEN_DEAL = 7001;

/** Every move of the short wins of so many deals, with the position before it. */
export function solvedMoves(deals, rules = CLASSIC, first = FIRST_UNSEEN_DEAL) {
  const solver = new Solver(200_000);
  return Array.from({ length: deals }, (_, index) => deal(first + index, rules)).flatMap((start) => {
    const { line = [] } = solver.solve(start, 'short');
    return line.map((move, done) => ({ move, position: playAll(start, line.slice(0, done)) }));
  });
}

/**
 * Flicks a card from a grip toward a pile's exposed card, `error` degrees off, and gives the pile that the
 * release code sends it to. A stroke stops where it would pass its target.
 */
export function flick(
  table,
  { position, card, to, grip = GRIPS[0], length = 60, speed, error = 0, aimsCard = false },
) {
  const { visible, x, y, pile: from } = table.layout.goals[card];
  const { width, height } = table.frame.card;
  const start = { x: x + visible.width * grip[0], y: y + visible.height * grip[1] };
  const target = centreOf(table.layout.piles.find(({ pile }) => pile === to).top);
  const sighted = aimsCard ? centreOf(rect(x, y, width, height)) : start;
  const angle = Math.atan2(target.y - sighted.y, target.x - sighted.x) + (error * Math.PI) / 180;
  const far = distance(sighted, target);
  const stroke = Math.min(length, far);
  const pace = speed(far);
  const steps = Math.ceil(stroke / pace / FRAME_MS);
  const samples = Array.from({ length: steps + 1 }, (_, step) => {
    const gone = (stroke * step) / steps;
    return { x: start.x + gone * Math.cos(angle), y: start.y + gone * Math.sin(angle), time: gone / pace };
  });
  const at = samples.at(-1);
  return landingPile(table, {
    held: rect(x + at.x - start.x, y + at.y - start.y, width, height),
    at,
    start,
    velocity: velocityOf([...samples, { ...at, time: at.time + FRAME_MS }]),
    isMouse: false,
    from,
    legal: movesOfCard(position, card).map((move) => move.to),
  });
}

function standsClear({ layout }, card, pile, legal) {
  const start = centreOf(layout.goals[card].visible);
  const bearing = (box) => Math.atan2(centreOf(box).y - start.y, centreOf(box).x - start.x);
  const own = bearing(layout.piles.find((each) => each.pile === pile).top);
  const isApart = (box) => Math.cos(bearing(box) - own) < Math.cos((CLEAR * Math.PI) / 180);
  return layout.piles.every((each) => !isAmong(each.pile, legal) || (isApart(each.top) && isApart(each.box)));
}

/** Two empty cells are one pile, and so are two empty columns, and the foundations. */
const placeOf = (position, pile) =>
  isHome(pile) ? 'home' : !isEmpty(position, pile) ? pile : isCell(pile) ? 'cell' : 'space';

/**
 * The shares of all throws that land `right`, on a `wrong` pile, or go `back`. With `atIllegal`, each is aimed
 * at a pile that refuses the card and has no legal one within `CLEAR` degrees of it, so any move is a wrong one.
 * The error is drawn from the `spread`, or with `isWhollyOff` is all of it, to either side.
 */
export function throwAll(moves, { size, spread, speeds, atIllegal = false, isWhollyOff = false }) {
  const frame = fit(viewport(...size), undefined, moves[0].position.rules);
  const draw = seededDraw(spread || 1);
  const counts = { right: 0, wrong: 0, back: 0 };
  for (const { position, move } of moves) {
    const table = { frame, layout: layout(position, frame) };
    const legal = movesOfCard(position, move.card).map(({ to }) => to);
    const illegal = pilesOf(position).filter(
      (pile) =>
        pile !== move.from &&
        !isAmong(pile, legal) &&
        !(isCell(pile) && isCell(move.from)) &&
        standsClear(table, move.card, pile, legal),
    );
    if (atIllegal && illegal.length === 0) continue;
    for (const grip of GRIPS) {
      for (const [length, speed] of LENGTHS.flatMap((each) => speeds.map((speed) => [each, speed]))) {
        const to = atIllegal ? illegal[draw(illegal.length)] : move.to;
        const error = (isWhollyOff ? 2 * draw(2) - 1 : (draw(2001) - 1000) / 1000) * spread;
        const sent = flick(table, {
          position,
          card: move.card,
          to,
          grip,
          length,
          speed,
          error,
          aimsCard: draw(2) === 0,
        });
        const isMove = sent !== undefined && isAmong(sent, legal);
        counts[!isMove ? 'back' : placeOf(position, sent) === placeOf(position, to) ? 'right' : 'wrong']++;
      }
    }
  }
  const all = counts.right + counts.wrong + counts.back;
  return { all, wrong: counts.wrong / all, back: counts.back / all };
}

/** In pixels a millisecond, whatever the distance. */
export const FIXED_SPEEDS = [0.7, 1.3, 2.5].map((speed) => () => speed);
/** A hand that throws harder at a pile that is further away, though not by any exact measure. */
export const NATURAL_SPEEDS = [0.7, 1, 1.4].map((vigour) => (far) => Math.max(0.5, (vigour * far) / 200));

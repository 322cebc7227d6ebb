// Which problems suit each lesson: short ones that show its idea, and none that comes later in the course.
import { lengthOf } from '../../src/engine/move';
import { isCell, isHome } from '../../src/engine/pile';

const only = (features, ...themes) =>
  features.themes.every((theme) => ['digging', ...themes].includes(theme)) &&
  themes.slice(0, 1).every((theme) => features.themes.includes(theme));
const everyMove = ({ lines }, holds) => lines.flat().every(({ node, move }) => holds(move, node.position));
const isPlain = (features) =>
  features.quiet === 0 &&
  only(features) &&
  everyMove(features, (move, position) => lengthOf(position, move) === 1);

/** The limit of each position, and what it must be like. */
export const LESSONS = {
  home: [[1, 2, 2], (each) => isPlain(each) && everyMove(each, ({ to }) => isHome(to))],
  build: [
    [2, 3, 4],
    (each) => isPlain(each) && each.always('builds') && everyMove(each, ({ to }) => !isCell(to)),
  ],
  cells: [
    [2, 3, 4],
    (each) => isPlain(each) && each.always('parks') && (each.limit < 4 || each.always('builds')),
  ],
  runs: [[2, 3, 4], (each) => each.quiet === 0 && only(each, 'run')],
  spaces: [[2, 3, 4], (each) => each.quiet === 0 && only(each, 'column', 'run')],
  room: [[3, 4, 4], (each) => each.quiet === 1 && only(each, 'room', 'run', 'column')],
  parent: [[3, 4, 4], (each) => each.quiet < 2 && only(each, 'parent', 'run', 'column', 'room')],
  'hold-back': [[3, 3, 4], (each) => each.quiet < 2 && only(each, 'hold-back', 'run', 'column', 'room')],
  'take-back': [[3, 4, 4], (each) => each.quiet < 3 && only(each, 'take-back', 'run', 'column', 'room')],
  'look-ahead': [[2, 3, 4], (each) => each.quiet < 2 && only(each, 'trap', 'run', 'column', 'room')],
};

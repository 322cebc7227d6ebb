// Looks at a picture from afar, and finds the piles of cards and the outlines of empty places.

import { type Network, run, valuesAt } from './network';
import { type Picture, type Planes, resample } from './picture';
import { chanceOf, mean, median } from './sums';

/** As in training/finder.py: the pixels to a cell, and the order of a cell's numbers. */
const CELL = 8;
const USUAL_WIDTH = 26;
const IN_PILE = 0;
const AT_HEAD = 1;
const AT_EMPTY_HEAD = 2;
const ACROSS = 3;
const DOWN = 4;
const WIDTH = 5;

/** A pile or an empty place, in the picture's pixels. */
export interface Heap {
  readonly centre: number;
  readonly top: number;
  readonly foot: number;
  /** Where the cards end if what seems to be another heap beneath it is only more of this one. */
  readonly reach: number;
  readonly width: number;
  readonly isEmpty: boolean;
}

/** Where one cell says that the head of its heap lies, in the reduced picture's pixels. */
interface Vote {
  readonly centre: number;
  readonly top: number;
  readonly width: number;
  readonly full: number;
  readonly empty: number;
}

function voteAt(cells: Planes, x: number, y: number): Vote {
  const cell = valuesAt(cells, x, y);
  const width = USUAL_WIDTH * Math.exp(cell[WIDTH]);
  return {
    centre: (x + 0.5) * CELL + cell[ACROSS] * width,
    top: (y + 0.5) * CELL + cell[DOWN] * width,
    width,
    full: chanceOf(cell[AT_HEAD]),
    empty: chanceOf(cell[AT_EMPTY_HEAD]),
  };
}

/** The votes, in groups that agree. */
function ballots(cells: Planes): Vote[][] {
  const votes: Vote[] = [];
  for (let y = 0; y < cells.height; y++)
    for (let x = 0; x < cells.width; x++) votes.push(voteAt(cells, x, y));
  const strength = ({ full, empty }: Vote) => full + empty;
  const groups: Vote[][] = [];
  for (const vote of votes.filter((each) => strength(each) > 0.4).sort((a, b) => strength(b) - strength(a))) {
    const agrees = ([first]: Vote[]) =>
      Math.abs(first.centre - vote.centre) < 0.5 * first.width &&
      Math.abs(first.top - vote.top) < 0.7 * first.width;
    const group = groups.find(agrees);
    if (group) group.push(vote);
    else groups.push([vote]);
  }
  return groups;
}

type Head = Pick<Vote, 'centre' | 'top' | 'width'>;

const headOf = (group: readonly Vote[]): Head => ({
  centre: median(group.map((vote) => vote.centre)),
  top: median(group.map((vote) => vote.top)),
  width: median(group.map((vote) => vote.width)),
});

/** Follows a pile down from its head, as far as the next head. Its whole length measures it better than its head alone. */
function heapOf(cells: Planes, group: readonly Vote[], heads: readonly Head[], scale: number): Heap {
  const { centre, top, width } = headOf(group);
  const beneath = heads.filter(
    (head) => Math.abs(head.centre - centre) < 0.9 * width && head.top > top + width,
  );
  const end = Math.min(...beneath.map((head) => head.top));
  const x = Math.max(0, Math.min(cells.width - 1, Math.floor(centre / CELL)));
  const votes = [...group];
  const isInPile = (y: number) => y < cells.height && valuesAt(cells, x, y)[IN_PILE] > -1;
  let y = Math.max(0, Math.floor((top + width * 0.7) / CELL));
  for (; isInPile(y) || isInPile(y + 1); y++) if ((y + 1) * CELL < end) votes.push(voteAt(cells, x, y));
  const whole = headOf(votes);
  return {
    centre: whole.centre * scale,
    top: top * scale,
    foot: Math.min(y * CELL, end) * scale,
    reach: y * CELL * scale,
    width: whole.width * scale,
    isEmpty: mean(group.map(({ full, empty }) => empty - full)) > 0,
  };
}

/** The finder knows cards from about 16 to 44 pixels wide, once the picture has been reduced by `scale`. */
export function findHeaps(finder: Network, picture: Picture, scale: number): Heap[] {
  const width = Math.ceil(picture.width / scale);
  const height = Math.ceil(picture.height / scale);
  const area = { x: 0, y: 0, width: width * scale, height: height * scale };
  const cells = run(finder, resample(picture, area, width, height));
  const groups = ballots(cells).filter((group) => group.length > 1);
  const heads = groups.map(headOf);
  return groups.map((group) => heapOf(cells, group, heads, scale));
}

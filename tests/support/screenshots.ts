// Screenshots of made-up programs, in the game's own fonts. The reader was trained on neither these programs nor these fonts.
import { readFileSync } from 'node:fs';
import { createCanvas, GlobalFonts, Path2D } from '@napi-rs/canvas';
import { RANK_LETTERS, rankOf, suitOf } from '../../src/engine/card';
import { HOMES } from '../../src/engine/pile';
import { cellsOf, columnsOf } from '../../src/engine/position';
import { makeCard } from '../../src/formats/card';

for (const family of ['bitter', 'atkinson-hyperlegible-next'])
  GlobalFonts.registerFromPath(
    `node_modules/@fontsource/${family}/files/${family}-latin-700-normal.woff2`,
    family,
  );

const SUIT_PATHS = JSON.parse(readFileSync('assets/generated/shapes.json', 'utf8')).suits.map(
  (path) => new Path2D(path),
);
const TWO_INKS = ['#111', '#c11', '#c11', '#111'];

/** Lengths are in hundredths of a card's width, and `scale` is the pixels to one. A suit's mark is its centre and size. */
export const DESKTOP = {
  size: [1000, 700],
  corner: [40, 30],
  scale: 0.9,
  pitch: 128,
  step: 42,
  felt: '#0a6b2d',
  paper: '#fff',
  inks: TWO_INKS,
  font: '700 24px bitter',
  suit: [14, 35, 17],
};

export const DARK_PHONE = {
  ...DESKTOP,
  size: [720, 1500],
  corner: [8, 220],
  scale: 0.83,
  pitch: 107,
  step: 52,
  felt: '#3a4466',
  paper: '#15171c',
  inks: ['#5fd068', '#58a6ff', '#ff6464', '#f2f2f2'],
  font: '700 44px atkinson-hyperlegible-next',
  suit: [77, 22, 36],
  areHomesFirst: true,
};

export const SMALL_WINDOW = { ...DESKTOP, size: [1920, 1080], corner: [1100, 480], scale: 0.68 };

/** Its covered cards show their rank and their colour, and nothing of their suit. */
export const SQUEEZED = { ...DESKTOP, step: 26 };

function paintCard(brush, card, { paper, inks, font, suit: mark }) {
  brush.beginPath();
  brush.roundRect(0, 0, 100, 140, 7);
  brush.fillStyle = card === undefined ? '#ffffff20' : paper;
  brush.fill();
  brush.strokeStyle = '#888';
  brush.stroke();
  if (card === undefined) return;
  brush.fillStyle = inks[suitOf(card)];
  brush.font = font;
  brush.fillText(
    RANK_LETTERS[rankOf(card) - 1].replace('T', '10'),
    5,
    5 + brush.measureText('K').actualBoundingBoxAscent,
    50,
  );
  for (const [x, y, size] of [mark, [50, 95, 60]]) {
    brush.save();
    brush.transform(size / 1200, 0, 0, size / 1200, x, y);
    brush.fill(SUIT_PATHS[suitOf(card)]);
    brush.restore();
  }
}

export function screenshotOf(position, program = DESKTOP) {
  const { size, corner, scale, pitch, step, felt, areHomesFirst, isCropped } = program;
  const canvas = createCanvas(...size);
  const brush = canvas.getContext('2d');
  brush.fillStyle = felt;
  brush.fillRect(0, 0, ...size);
  const lay = (cards, x, y) => {
    for (const [depth, card] of (cards.length > 0 ? cards : [undefined]).entries()) {
      brush.setTransform(scale, 0, 0, scale, corner[0] + x * scale, corner[1] + (y + depth * step) * scale);
      paintCard(brush, card, program);
    }
  };
  const above = areHomesFirst ? [...HOMES, ...cellsOf(position)] : [...cellsOf(position), ...HOMES];
  for (const [place, pile] of isCropped ? [] : above.entries())
    lay(position.piles[pile].slice(-1), place * pitch, 0);
  for (const column of columnsOf(position)) lay(position.piles[column], column * pitch, isCropped ? 0 : 170);
  return canvas;
}

export function pixelsOf(canvas) {
  const { width, height, data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return { width, height, data };
}

/** The keys that enter a position by hand. A filled cell moves on by itself. */
export const keysFor = (position) => [
  ...columnsOf(position).flatMap((column) => [
    ...position.piles[column].map(makeCard).join('').toLowerCase(),
    'Enter',
  ]),
  ...cellsOf(position).flatMap(
    (cell) => position.piles[cell].map((card) => [...makeCard(card).toLowerCase()])[0] ?? 'Enter',
  ),
];

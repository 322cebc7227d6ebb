// Lays tables with the decks of GNOME Aisleriot. They are only measured on, and never trained on.

import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { rankOf, suitOf } from '../../src/engine/card';
import { deal } from '../../src/engine/deal';
import { playAll } from '../../src/engine/move';
import { CELLS, HOMES } from '../../src/engine/pile';
import { columnsOf } from '../../src/engine/position';
import { BROWSER_BUDGET, Solver } from '../../src/solver/solver';

/** These print no rank on their court cards. */
const WITHOUT_RANKS = /^(swiss|guyenne)/;
/** The game knows the first million deals, which would settle the reader's doubts. */
const FIRST_DEAL = 1_000_001;
const solver = new Solver(BROWSER_BUDGET);

/** A card's width in pixels, the share of its height that shows when it is covered, and how much of a win has been played. */
const VIEWS = [
  { width: 120, shown: 0.2, played: 0, felt: '#00541a', type: 'png' },
  { width: 84, shown: 0.24, played: 0.3, felt: '#35506b', type: 'jpeg' },
  { width: 150, shown: 0.21, played: 0.55, felt: '#6b4a2e', type: 'png' },
];

function positionAt(number, played) {
  const { line } = solver.solve(deal(number), 'short');
  return playAll(deal(number), line.slice(0, Math.floor(line.length * played)));
}

/** A deck is one sheet of 13 cards by 5. */
async function paint(file, position, { width, shown, felt, type }) {
  const sheet = await loadImage(
    execFileSync('rsvg-convert', ['-w', String(13 * width), file], { maxBuffer: 1e8 }),
  );
  const height = sheet.height / 5;
  const canvas = createCanvas(Math.round(10.4 * width), Math.round(5.2 * height));
  const brush = canvas.getContext('2d');
  brush.fillStyle = felt;
  brush.fillRect(0, 0, canvas.width, canvas.height);
  brush.fillStyle = '#ffffff30';
  const lay = (cards, x, y) => {
    if (cards.length === 0) brush.fillRect(x, y, width, height);
    const step = Math.min(shown * height, (canvas.height - y - height) / cards.length);
    for (const [depth, card] of cards.entries()) {
      const from = [(rankOf(card) - 1) * width, suitOf(card) * height, width, height];
      brush.drawImage(sheet, ...from, Math.round(x), Math.round(y + depth * step), width, height);
    }
  };
  for (const [place, pile] of [...CELLS.slice(0, 4), ...HOMES].entries())
    lay(position.piles[pile].slice(-1), width * (0.3 + 1.15 * place + (place > 3 ? 0.7 : 0)), 0.15 * height);
  for (const column of columnsOf(position))
    lay(position.piles[column], width * (0.3 + 1.25 * column), 1.3 * height);
  return canvas.encodeSync(type);
}

/** Each has a name, the file's bytes, and the position that it shows. */
export async function* aisleriotTables(folder) {
  const decks = readdirSync(folder).filter((name) => name.endsWith('.svgz') && !WITHOUT_RANKS.test(name));
  for (const [index, deck] of decks.sort().entries())
    for (const [number, view] of VIEWS.entries()) {
      const truth = positionAt(FIRST_DEAL + index * VIEWS.length + number, view.played);
      const bytes = await paint(join(folder, deck), truth, view);
      yield { name: `${deck.replace('.svgz', '')}-${number + 1}.${view.type}`, bytes, truth };
    }
}

// Writes assets/generated from the pinned art packages: the court figures, the suit shapes and the icons.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { optimize } from 'svgo';
import { tsImport } from 'tsx/esm/api';

const { THEME } = await tsImport('../src/art/theme.ts', import.meta.url);
const require = createRequire(import.meta.url);
const OUT = new URL('../assets/generated/', import.meta.url);
const ICONS =
  'menu square-plus rotate-ccw undo-2 redo-2 book-open keyboard eye-off maximize minimize chevron-left chevron-right check lock rewind eye graduation-cap chevron-first chevron-last chevron-up arrow-left arrow-right star bookmark link copy share-2 clipboard-paste chart-line circle-question-mark x pause play sparkles lightbulb download skip-forward puzzle calendar hash shuffle settings crown feather flag send chess-rook smartphone languages armchair info monitor tablet plus key-round clock refresh-cw users user-plus repeat columns-2 scroll-text list trending-up target moon delete footprints image pointer zoom-in'.split(
    ' ',
  );
const CLUB_COLOURS = [
  ['"red"', `"${THEME.suitRed}"`],
  ['#FC4', THEME.courtTrim],
  ['fill="#44F"', `fill="${THEME.courtRobe}"`],
  ['stroke="#44F"', `stroke="${THEME.courtLine}"`],
  ['"#000"', `"${THEME.suitBlack}"`],
  ['stroke-width="6"', 'stroke-width="8"'],
];

/** React spells SVG's hyphenated attributes in camel case. These few are camel case in SVG itself. */
const CAMEL_CASE = ['viewBox', 'preserveAspectRatio'];

function attributeName(prop) {
  if (CAMEL_CASE.includes(prop)) return prop;
  return prop === 'xlinkHref' ? 'xlink:href' : prop.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

function createElement(tag, props, ...children) {
  const attributes = Object.entries(props ?? {}).map(([prop, value]) => ` ${attributeName(prop)}="${value}"`);
  return `<${tag}${attributes.join('')}>${children.join('')}</${tag}>`;
}

/** The package's cards are React components that only nest elements, so here each gives its markup at once. */
async function loadDeck() {
  const source = readFileSync(require.resolve('@letele/playing-cards/dist/index.esm.js'), 'utf8');
  const standIns = 'export const React = {}; const _extends = Object.assign;';
  const module = standIns + source.replace(/^import .*$/gm, '');
  const deck = await import(`data:text/javascript,${encodeURIComponent(module)}`);
  deck.React.createElement = createElement;
  return (name) => deck[name]({});
}

function figureOf(markup) {
  const [defs] = markup.match(/<defs>.*<\/defs>/s);
  const layers = markup.slice(markup.indexOf('</defs>')).match(/<use [^>]*width="164\.8"[^>]*><\/use>/g);
  if (layers.length !== 12) throw new Error(`Expected 12 layers in a court figure, found ${layers.length}.`);
  const root =
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="330" height="522" ' +
    `viewBox="-82.4 -130.4 164.8 260.8" preserveAspectRatio="none" fill="${THEME.suitBlack}">`;
  return CLUB_COLOURS.reduce(
    (svg, [from, to]) => svg.replaceAll(from, to),
    `${root}${defs}${layers.join('')}</svg>`,
  );
}

// A figure is 1,300 units wide, so whole units are finer than any screen, and weigh far less.
const shrunk = (svg) =>
  optimize(svg, {
    plugins: [
      'cleanupIds',
      'removeUselessDefs',
      { name: 'convertPathData', params: { floatPrecision: 0, makeArcs: false } },
    ],
  }).data;

/** One of Lucide's shapes as path data, which a canvas can draw. */
function pathOf([tag, shape]) {
  const arc = (radius, x, y) => `a${radius} ${radius} 0 0 1 ${x} ${y}`;
  if (tag === 'path') return shape.d;
  if (tag === 'line') return `M${shape.x1} ${shape.y1}L${shape.x2} ${shape.y2}`;
  if (tag === 'circle') {
    const r = Number(shape.r);
    return `M${shape.cx - r} ${shape.cy}${arc(r, 2 * r, 0)}${arc(r, -2 * r, 0)}`;
  }
  if (tag !== 'rect') throw new Error(`No path for an icon's <${tag}>.`);
  const r = Number(shape.rx ?? 0);
  const across = shape.width - 2 * r;
  const down = shape.height - 2 * r;
  const sides = `h${across}${arc(r, r, r)}v${down}${arc(r, -r, r)}h${-across}${arc(r, -r, -r)}v${-down}${arc(r, r, -r)}`;
  return `M${Number(shape.x) + r} ${shape.y}${sides}z`;
}

mkdirSync(new URL('courts/', OUT), { recursive: true });
const markupOf = await loadDeck();
const suits = [...'CDHS'].map((suit) => {
  for (const rank of 'JQK') {
    writeFileSync(
      new URL(`courts/${rank}${suit}.svg`, OUT),
      shrunk(figureOf(markupOf(suit + rank.toLowerCase()))),
    );
  }
  return markupOf(`${suit}2`).match(/viewBox="-600 -600 1200 1200"[^>]*><path d="([^"]+)"/)[1];
});
const lucide = require('lucide-static/icon-nodes.json');
const icons = Object.fromEntries(ICONS.map((name) => [name, lucide[name].map(pathOf)]));
writeFileSync(new URL('shapes.json', OUT), JSON.stringify({ suits, icons }));

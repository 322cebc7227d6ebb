import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { variablesOf } from '../../scripts/theme-plugin';
import { themeOf } from '../../src/art/picture';
import { faded, THEME } from '../../src/art/theme';
import { ROOMS } from '../../src/contract/looks';

const SOURCES = readdirSync('src', { recursive: true })
  .map((name) => `src/${name.replaceAll('\\', '/')}`)
  .filter((path) => /\.(tsx?|css)$/.test(path) && !/^src\/art\/(theme|rooms)\.ts$/.test(path))
  .map((path) => ({ path, text: readFileSync(path, 'utf8').replace(/\/\*.*?\*\/|^\s*\/\/.*?$/gms, '') }));
const ALL = SOURCES.map(({ text }) => text).join('\n');

const NAMES =
  'black|white|gr[ae]y|silver|red|green|blue|yellow|orange|gold|purple|pink|brown|ivory|navy|teal';
const HEX = /#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})\b/gi;
const FUNCTION = /\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\(/g;
const IN_STYLES = new RegExp(`(?<=:[^;{}]*[ (])(?:${NAMES})(?=[ ,;)][^{]*;|;)`, 'g');
const IN_PAINTERS = new RegExp(`'(?:${NAMES})'|\\b0x[\\da-fA-F]{6}\\b`, 'g');

function coloursIn({ path, text }) {
  const special = path.endsWith('.css') ? IN_STYLES : /^src\/(art|scene)\//.test(path) && IN_PAINTERS;
  const found = [HEX, FUNCTION, special].flatMap((pattern) => (pattern && text.match(pattern)) || []);
  // Where nothing is painted, #617 is a table.
  return found.filter((literal) => special || !/^#[1-9]\d{2,3}$/.test(literal));
}

test.each([
  ['src/page/a.css', 'p { color: #123; }', ['#123']],
  ['src/page/a.css', '.red p { border: 1px solid red; white-space: pre; }', ['red']],
  ['src/page/a.css', 'p { color: rgb(0 0 0); }', ['rgb(']],
  ['src/scene/a.ts', "tint = isLit ? 0xffdf8e : 'white'", ['0xffdf8e', "'white'"]],
  ['src/page/a.ts', "line('#617', '#0005')", ['#0005']],
])('the search finds the colours in %s: %s', (path, text, colours) => {
  expect(coloursIn({ path, text })).toEqual(colours);
});

test('no colour is written outside the theme', () => {
  expect(SOURCES.map(({ path }) => path)).toContain('src/art/face.ts');
  expect(SOURCES.flatMap((file) => coloursIn(file).map((colour) => `${file.path}: ${colour}`))).toEqual([]);
});

test('every CSS variable that is read is set somewhere', () => {
  const isSet = (name) =>
    variablesOf(THEME).some((each) => each.name === name) || new RegExp(`${name}[:'"]`).test(ALL);
  expect(ALL.match(/(?<=var\()--[\w-]+/g).filter((name) => !isSet(name))).toEqual([]);
});

test('every colour of the theme can be faded', () => {
  for (const colour of ROOMS.flatMap((room) => Object.values(themeOf(room))))
    expect(faded(colour, 0.02)).toMatch(/^#[\da-f]{6}05$/);
});

function luminance(colour) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours) {
  const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** Inks, the grounds that they lie on, and WCAG's ratio: 4.5 for text, and 3 for large signs. */
const PAIRS = [
  ['suitBlack suitJumbo suitRed suitClubs', 'card cardFoot', 4.5],
  ['suitDiamonds', 'card', 3],
  ['text textQuiet textLoud', 'felt feltDim feltEdge rail buttonTop panel', 4.5],
  ['textLoud', 'feltLit litTop', 4.5],
  ['inlay panelQuiet wins loses onlyMove marked', 'panel panelFoot', 4.5],
  ['engraving', 'metalLight metal primaryTop primaryFoot today', 4.5],
  ['ink note title emphasis accent figure', 'sheet remark', 4.5],
  ['ink title prizeNote', 'prize', 4.5],
  ['actionText', 'action actionFoot', 4.5],
  ['wallText wallNote', 'wall', 4.5],
  ['brassInk', 'brassLight brassDark', 4.5],
  ['squareText', 'squareWon squareCarried', 4.5],
  ['note', 'squareUnplayed', 4.5],
  ['focus hint selected', 'felt', 3],
];

test.each(ROOMS)('all that must be read in the %s room has contrast enough', (room) => {
  const theme = themeOf(room);
  const weak = PAIRS.flatMap(([inks, grounds, least]) =>
    inks.split(' ').flatMap((ink) =>
      grounds.split(' ').flatMap((ground) => {
        const ratio = contrast(theme[ink], theme[ground]);
        return ratio < least ? [`${ink} on ${ground}: ${ratio.toFixed(2)}`] : [];
      }),
    ),
  );
  expect(weak).toEqual([]);
});

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { THEME_VARIABLES } from '../../scripts/theme-plugin';
import { faded, THEME } from '../../src/art/theme';

const SOURCES = readdirSync('src', { recursive: true })
  .map((name) => `src/${name.replaceAll('\\', '/')}`)
  .filter((path) => /\.(tsx?|css)$/.test(path) && path !== 'src/art/theme.ts')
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
    THEME_VARIABLES.some((each) => each.name === name) || new RegExp(`${name}[:'"]`).test(ALL);
  expect(ALL.match(/(?<=var\()--[\w-]+/g).filter((name) => !isSet(name))).toEqual([]);
});

test('every colour of the theme can be faded', () => {
  for (const colour of Object.values(THEME)) expect(faded(colour, 0.02)).toMatch(/^#[\da-f]{6}05$/);
});

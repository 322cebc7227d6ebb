import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lackedByCss, lackedByScript } from '../support/compatibility';

const built = (ending) =>
  readdirSync('dist', { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(`dist/${name}`, 'utf8'));
const sorted = (names) => [...new Set(names)].sort();

/** Without these, a page only looks plainer. Whatever a layout or a word depends on has no place here. */
const ORNAMENTS = [
  ...['default', 'ew-resize', 'ns-resize', 'pointer'].map((shape) => `cursor: ${shape}`),
  ...['resize', 'resize: vertical', 'scrollbar-color', 'scrollbar-width', 'scrollbar-width: thin'],
  ...['text-size-adjust', 'text-wrap', 'text-wrap: balance', 'word-break: auto-phrase'],
];

/** These switch off something that a browser without them does not do. */
const SWITCHED_OFF = ['overflow-anchor', 'overflow-anchor: none'];

/** The code asks for each of these before it uses it. */
const ASKED_FOR = [
  ...['navigator.canShare', 'navigator.share', 'navigator.vibrate'],
  ...['.toBase64()', '.fromBase64()', 'Uint8Array.fromBase64', '.fromHex()', 'Uint8Array.fromHex'],
  ...['.moveBefore()', 'Error.captureStackTrace', 'Intl.Segmenter'],
];

/** Pixi's and WebGL's own methods, which only share a name with a newer one. */
const NAMESAKES = ['.getContextAttributes()', '.isContextLost()', '.reset()', '.toHex()'];

test('the built styles ask nothing that the oldest browsers lack', () => {
  expect(sorted(built('.css').flatMap(lackedByCss))).toEqual(sorted([...ORNAMENTS, ...SWITCHED_OFF]));
});

test('the built scripts ask nothing that the oldest browsers lack', () => {
  expect(sorted(built('.js').flatMap(lackedByScript))).toEqual(sorted([...ASKED_FOR, ...NAMESAKES]));
});

test.each([
  ['a:has(b){color:red}', ':has'],
  ['a{color:light-dark(red,blue)}', 'light-dark()'],
  ['a{height:2lh}', 'lh'],
  ['a{grid-template-rows:subgrid}', 'grid-template-rows: subgrid'],
  ['a{content:"x"/""}', 'content: /'],
  ['a{mask-image:none}', 'mask-image'],
  ['@starting-style{a{opacity:0}}', '@starting-style'],
])('the check finds %s', (text, name) => {
  expect(lackedByCss(text)).toEqual([name]);
});

test.each([
  ['Object.groupBy(a, b)', 'Object.groupBy'],
  ['URL.canParse(a)', 'URL.canParse'],
  ['a.union(b)', '.union()'],
  ['a.checkVisibility()', '.checkVisibility()'],
  ['requestIdleCallback(a)', 'requestIdleCallback'],
  ['new Intl.Segmenter()', 'Intl.Segmenter'],
])('the check finds %s', (text, name) => {
  expect(lackedByScript(text)).toContain(name);
});

import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { explainFault } from '../../src/words/faults';
import { say } from '../../src/words/say';

const sources = readdirSync('src', { recursive: true }).filter((name) => /\.tsx?$/.test(name));

/** The text of every string, template and stretch of JSX in a file. */
function literalsIn(name) {
  const found = [];
  const visit = (node) => {
    // A bug's message is for its developer.
    if (ts.isNewExpression(node) && node.expression.text === 'Error') return;
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) found.push({ text: node.text });
    if (ts.isJsxText(node)) found.push({ text: node.text, isShown: true });
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(name, readFileSync(`src/${name}`, 'utf8'), ts.ScriptTarget.Latest));
  return found;
}

const isEnglish = ({ text, isShown }) =>
  (isShown ? /[a-z]/i : /\b[A-Z][a-z]+ [a-z]{2,}|[a-z]{2,} [a-z]{2,}[.?!]|\b(the|is|of|to) [a-z]/).test(text);

test('no sentence stands in the source outside the catalogue', () => {
  expect(isEnglish({ text: 'Put back.' })).toBe(true);
  expect(
    sources.flatMap((name) =>
      literalsIn(name)
        .filter(isEnglish)
        .map(({ text }) => `${name}: ${text}`),
    ),
  ).toEqual([]);
});

test('a message that lacks a value throws, and shows no placeholder', () => {
  expect(say('status-resumed', { table: 'Table 1' })).toBe('Back at Table 1.');
  expect(() => say('status-resumed', {})).toThrow('table');
});

test('a player’s own text is quoted short and printable', () => {
  expect(explainFault({ kind: 'garbled-link', text: `a\u0007{ $b }${'c'.repeat(99)}` })).toContain(
    `“a?{ $b }${'c'.repeat(32)}…”`,
  );
});

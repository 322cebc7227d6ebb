// Writes each catalogue of src/words as a module: its text, and the type of what each message needs.
// A translation is checked against the English, and written as a file for the game to fetch.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parse } from '@fluent/syntax';
import { idsOfTable } from './table-words.mjs';
import { faultsOf, LANGUAGE_CODES, message, referencesIn } from './translation.mjs';

const PLURALS = ['zero', 'one', 'two', 'few', 'many'];
const TAKE_NUMBERS = ['CARD', 'PILE', 'NUMBER'];

const field = (name, type) => `{ readonly ${name}: ${type} }`;
const all = (types) => [...new Set(types.filter(Boolean))].join(' & ');

function needsOfSelect({ selector, variants }, messages) {
  const keys = variants.map(({ key }) => key.name ?? Number(key.value));
  const needs = variants.map(({ value }) => needsOf(value, messages));
  const { name } = selector.id;
  if (keys.some((key) => typeof key === 'number' || PLURALS.includes(key)))
    return all([field(name, 'number'), ...needs]);
  if (keys.includes('other')) return all([field(name, 'string'), ...needs]);
  const literal = (key) => (key === 'true' || key === 'false' ? key : `'${key}'`);
  return `(${keys.map((key, index) => all([field(name, literal(key)), needs[index]])).join(' | ')})`;
}

/** A message also needs whatever the messages that it refers to need. */
function needsOf(node, messages, type = 'string | number') {
  switch (node.type) {
    case 'Pattern':
      return all(node.elements.map((element) => needsOf(element, messages)));
    case 'Placeable':
      return needsOf(node.expression, messages);
    case 'VariableReference':
      return field(node.id.name, type);
    case 'MessageReference':
      if (!messages.has(node.id.name)) throw new Error(`There is no message ${node.id.name}.`);
      return needsOf(messages.get(node.id.name), messages);
    case 'FunctionReference': {
      const takes = TAKE_NUMBERS.includes(node.id.name) ? 'number' : 'string';
      return all(node.arguments.positional.map((argument) => needsOf(argument, messages, takes)));
    }
    case 'SelectExpression':
      return needsOfSelect(node, messages);
    default:
      return '';
  }
}

const asText = (source) => JSON.stringify(source.replace(/^#.*\r?\n/gm, ''));

const sourceOf = (name) => readFileSync(`src/words/${name}.ftl`, 'utf8');

/** The English in two parts, so that what only the screens say need not come before the first move. */
function splitEnglish() {
  const source = sourceOf('en');
  const messages = parse(source, {}).body.filter(({ type }) => type === 'Message');
  const ofTable = idsOfTable(
    messages.map(({ id }) => id.name),
    referencesIn(source),
  );
  const textOf = (isOfTable) =>
    messages
      .filter(({ id }) => ofTable.has(id.name) === isOfTable)
      .map(({ span }) => source.slice(span.start, span.end))
      .join('\n');
  return { table: textOf(true), screens: textOf(false) };
}

const asModule = (text) => `export const SOURCE: string = ${asText(text)};\n`;

/** Writes the types of all of a catalogue's messages, with the `text` that the module is to hold. */
function write(name, text, known = new Map()) {
  const { body } = parse(sourceOf(name), {});
  const junk = body.find(({ type }) => type === 'Junk');
  if (junk) throw new Error(`${name}.ftl: ${junk.annotations[0].message}\n${junk.content}`);
  const own = body.filter(({ type }) => type === 'Message').map(({ id, value }) => [id.name, value]);
  const messages = new Map([...known, ...own]);
  if (messages.size < known.size + own.length) throw new Error(`${name}.ftl has two messages of one name.`);
  const types = own.map(([id, value]) => `  '${id}': ${needsOf(value, messages) || 'unknown'};\n`);
  writeFileSync(
    `assets/generated/words/${name}.ts`,
    `export interface Messages {\n${types.join('')}}\n\n${asModule(text)}`,
  );
  return messages;
}

rmSync('assets/generated/words', { recursive: true, force: true });
mkdirSync('assets/generated/words', { recursive: true });
const english = splitEnglish();
write('command-line', sourceOf('command-line'), write('en', english.table));
writeFileSync('assets/generated/words/en-screens.ts', asModule(english.screens));

for (const code of LANGUAGE_CODES.filter((each) => each !== 'en')) {
  const source = sourceOf(code);
  const faults = faultsOf(source);
  if (faults.length > 0) throw new Error(`${code}.ftl:\n${faults.join('\n')}`);
  writeFileSync(`assets/generated/words/words-${code}.json`, asText(source));
}
const languages = Object.fromEntries(
  LANGUAGE_CODES.map((code) => [
    code,
    { name: message('language-name', code), tag: message('language-tag', code) },
  ]),
);
writeFileSync('assets/generated/words/languages.json', JSON.stringify(languages));

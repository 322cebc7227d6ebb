// Compares a translation with the English catalogue. `node scripts/translation.mjs FILE` prints what is wrong with one.
import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { parse } from '@fluent/syntax';

const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];
const FUNCTIONS = ['CARD', 'PILE', 'RANK', 'CAP', 'QUOTE', 'NUMBER'];
/** The form in which CARD or PILE is asked for a name. Every message has it. */
const CASE = 'case';

export const LANGUAGE_CODES = readdirSync('src/words')
  .flatMap((name) => /^([a-z]{2})\.ftl$/.exec(name)?.[1] ?? [])
  .sort();

/** A message that needs no values. */
export function message(id, code = 'en') {
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(readFileSync(`src/words/${code}.ftl`, 'utf8')));
  return bundle.formatPattern(bundle.getMessage(id).value);
}

const nameOf = ({ type, id }) => (type.startsWith('Term') ? `-${id.name}` : id.name);

function entriesIn(source) {
  const { body } = parse(source, {});
  const named = body.filter(({ type }) => type === 'Message' || type === 'Term');
  return {
    entries: new Map(named.map((entry) => [nameOf(entry), entry.value])),
    faults: [
      ...body
        .filter(({ type }) => type === 'Junk')
        .map(({ annotations, content }) => `${annotations[0].message}: ${content.trim()}`),
      ...named
        .map(nameOf)
        .filter((name, index, all) => all.indexOf(name) < index)
        .map((name) => `${name} is there twice`),
    ],
  };
}

/** What a message uses, with all that it refers to. `needed` leaves out a number that only chooses a plural. */
function usesOf(name, entries) {
  const uses = {
    values: new Set(),
    needed: new Set(),
    keys: new Set(),
    names: new Set(),
    functions: new Set(),
  };
  const visit = (node, isNeeded = true) => {
    if (node.type === 'Pattern') for (const element of node.elements) visit(element);
    if (node.type === 'Placeable') visit(node.expression);
    if (node.type === 'VariableReference' && node.id.name !== CASE) {
      uses.values.add(node.id.name);
      if (isNeeded) uses.needed.add(node.id.name);
    }
    if (node.type === 'FunctionReference') {
      uses.functions.add(node.id.name);
      for (const argument of node.arguments.positional) visit(argument);
    }
    if (
      (node.type === 'MessageReference' || node.type === 'TermReference') &&
      !uses.names.has(nameOf(node))
    ) {
      uses.names.add(nameOf(node));
      // A term sees only the values that it is given.
      if (node.type === 'MessageReference' && entries.get(nameOf(node))) visit(entries.get(nameOf(node)));
    }
    if (node.type === 'SelectExpression') {
      const own = node.variants
        .map(({ key }) => key.name ?? key.value)
        .filter((key) => !PLURALS.includes(key));
      visit(node.selector, own.length > 0);
      const value = node.selector.type === 'VariableReference' && node.selector.id.name;
      for (const key of own)
        if (value && value !== CASE && Number.isNaN(Number(key))) uses.keys.add(`[${key}] of $${value}`);
      for (const variant of node.variants) visit(variant.value);
    }
  };
  visit(entries.get(name));
  return uses;
}

/** Gives the function that lists all that a message of this catalogue refers to. */
export function referencesIn(source) {
  const { entries } = entriesIn(source);
  return (name) => usesOf(name, entries).names;
}

const lacking = (wanted, had) => [...wanted].filter((each) => !had.has(each));

export function faultsOf(source, english = readFileSync('src/words/en.ftl', 'utf8')) {
  const { entries, faults } = entriesIn(source);
  const model = entriesIn(english).entries;
  const referred = new Set();
  for (const name of entries.keys()) {
    const own = usesOf(name, entries);
    for (const each of own.names) referred.add(each);
    const wrong = [
      ...lacking(own.names, entries).map((each) => `refers to ${each}, which is not there`),
      ...lacking(own.functions, new Set(FUNCTIONS)).map((each) => `calls ${each}, which is no function`),
    ];
    const its = model.has(name) && usesOf(name, model);
    if (its)
      wrong.push(
        ...lacking(own.values, its.values).map((each) => `has $${each}, which it is not given`),
        ...lacking(its.needed, own.values).map((each) => `leaves out $${each}`),
        ...lacking(own.keys, its.keys).map((each) => `has ${each}, which never comes`),
      );
    faults.push(...wrong.map((fault) => `${name} ${fault}`));
  }
  return [
    ...faults,
    ...lacking(model.keys(), entries).map((name) => `${name} is missing`),
    ...lacking(entries.keys(), new Set([...model.keys(), ...referred])).map((name) => `${name} is not used`),
  ];
}

if (process.argv[1]?.endsWith('translation.mjs')) {
  const faults = faultsOf(...process.argv.slice(2).map((path) => readFileSync(path, 'utf8')));
  console.log(faults.join('\n') || 'Nothing is wrong.');
  process.exitCode = Number(faults.length > 0);
}
